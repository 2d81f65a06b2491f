#pragma once

#include <string>
#include <string_view>

#include "core/sources/face_set.h"

namespace eigenface::listing {

/// The name up to its first dot, less a trailing `_03`, `-3` or ` (3)`.
std::string person_in_file_name(std::string_view file_name);

/// Gives the images of a folder or a zip their people, from the subfolders or else the file names.
/// Pictures that stand outside that layout move to `skipped`.
void name_people(FaceSet& faces, const std::string& zipped_folder);

}  // namespace eigenface::listing
