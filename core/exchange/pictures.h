#pragma once

#include <string>

#include "core/base/job.h"
#include "core/images/face_set.h"

namespace eigenface {

/// Whether the path is to be read as one picture, rather than as a SOURCE.
bool names_one_picture(const std::string& path);

/// Any SOURCE, or one picture as a set of its own that has no `source`. Throws `Error`.
FaceSet open_pictures(const std::string& path, bool in_colour, const Job& job = {});

}  // namespace eigenface
