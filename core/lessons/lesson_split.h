#pragma once

#include <vector>

#include "core/images/face_set.h"

namespace eigenface::lessons {

/// A sample divided so that a lesson can ask honest questions of a model trained on it.
struct LessonSplit {
  FaceSet gallery;
  std::vector<FaceImage> probes;     ///< One more image of each gallery person who has two.
  std::vector<FaceImage> strangers;  ///< Of people who are not in the gallery.
};

/// Leaves out a tenth of the people, but one at least and never so many that two do not remain.
/// So that a lesson opens on a clear example, the first probes are the half that look most squarely
/// at the camera, and of those the one that is most plainly nearer to its own person.
/// Throws `Error` (TooFewImages) without two named people and a probe.
LessonSplit split_for_lesson(const FaceSet& sample);

/// ‖a - b‖, in grey levels, of two pictures of one size.
double pixel_distance(const Image& a, const Image& b);

/// Overlapping discs and bars of many greys: busy, but with no face in it.
Image clutter(Size size, int seed);

}  // namespace eigenface::lessons
