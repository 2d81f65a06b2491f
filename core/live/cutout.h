#pragma once

#include <span>

#include "core/sources/face_set.h"

namespace eigenface {

/// The head at `faces[chosen]`, with its location in the smaller picture. Where another of the
/// faces reaches into it, that part is blanked: nobody is stored who is not being enrolled.
FaceImage cut_out(const GreyImage& picture, std::span<const FaceLocation> faces, int chosen);

}  // namespace eigenface
