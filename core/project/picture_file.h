#pragma once

#include <filesystem>

#include "core/sources/face_set.h"

namespace eigenface {

/// One picture from outside, at the size that projects keep, with neither a name nor a person.
/// `in_colour` also keeps its colours, if it has any. Throws `Error`.
FaceImage read_face_image(const std::filesystem::path& path, bool in_colour);

}  // namespace eigenface
