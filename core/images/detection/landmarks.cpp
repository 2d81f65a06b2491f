// The part of `FaceFinder` that finds the eyes and other points of a face.

#include <cmath>

#include "core/base/files.h"
#include "core/images/align.h"
#include "core/images/detection/dlib_view.h"
#include "core/images/detection/landmark_file.h"
#include "core/images/face_finder.h"
#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

/// The model is sure of itself up to this tilt, in radians, and beyond it falls short of the truth.
constexpr double kSteadyTilt = 0.2;

constexpr Size kUprightSize{224, 224};
constexpr Box kUprightBox{33, 26, 158, 158};

std::vector<Point> points_in(const Image& picture, const Box& cascade_box,
                             const dlib::shape_predictor& model) {
  const Point centre = cascade_box.centre();
  const long side = std::lround(kDlibBoxShare * cascade_box.width);
  const dlib::point middle(std::lround(centre.x), std::lround(centre.y + kDlibBoxDrop * side));
  const dlib::full_object_detection shape =
      model(DlibView{view(picture)}, dlib::centered_rect(middle, side, side));
  std::vector<Point> found;
  for (unsigned long i = 0; i < shape.num_parts(); ++i)
    found.push_back({shape.part(i).x() + 0.5, shape.part(i).y() + 0.5});
  return found;
}

}  // namespace

std::optional<Eyes> FaceFinder::find_eyes(const GreyImage& picture, const Box& box) const {
  if (!can_find_eyes()) return {};
  const Eyes first = eyes_among(points_in(picture, box, landmark_model(landmark_file_)));
  const double tilt = std::atan2(first.right.y - first.left.y, first.right.x - first.left.x);
  return std::abs(tilt) < kSteadyTilt ? first : eyes_among(find_landmarks(picture, {box, first}));
}

std::vector<Point> FaceFinder::find_landmarks(const GreyImage& picture,
                                              const FaceLocation& location) const {
  if (!can_find_eyes()) return {};
  // It looks at an upright copy of the face, so that tilt does not matter.
  const Eyes eyes = eyes_of(location);
  const Eyes upright = eyes_of({kUprightBox});
  std::vector<Point> found = points_in(align(picture, eyes, upright, kUprightSize), kUprightBox,
                                       landmark_model(landmark_file_));
  for (Point& point : found) point = carried(point, upright, eyes);
  return found;
}

void FaceFinder::load_landmarks(const Job& job) const {
  if (can_find_eyes()) landmark_model(landmark_file_, job);
}

bool FaceFinder::can_find_eyes() const { return is_file(landmark_file_); }

}  // namespace eigenface
