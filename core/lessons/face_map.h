#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/images/face_set.h"

namespace eigenface::lessons {

/// The distance from face space of every window of a photo.
struct FaceMap {
  GreyImage photo;  ///< Reduced so that a face of the sought height fills one window.
  Size window;
  Matrix<float> residuals{};  ///< At (y, x), of the window with its top left corner there.
  std::vector<Box> best{};    ///< The three closest to face space that barely overlap, best first.
};

/// `face_height` is a share of the photo's height. Faces and windows are first brought to one
/// brightness and contrast, or a blank wall would pass for a face. Throws `Error` if the faces are
/// all alike, or the photo is too narrow for a window or too wide to search.
FaceMap map_faces(const FaceSet& sample, const GreyImage& photo, double face_height,
                  const Job& job = {});

/// How tall the faces in a group photo are, as a share of its height.
constexpr double kGroupFaceHeight = 0.35;

/// Three of a sample's faces, pasted over clutter. They leave it, unless too few would remain.
GreyImage take_group_photo(FaceSet& sample);

}  // namespace eigenface::lessons
