#include "core/images/detection/landmarks.h"

#include <dlib/image_processing/shape_predictor.h>

#include <cmath>
#include <fstream>
#include <span>

#include "core/base/error.h"
#include "core/images/align.h"
#include "core/images/detection/dlib_view.h"
#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

constexpr int kLandmarkCount = 68;

/// The model is sure of itself up to this tilt, in radians, and beyond it falls short of the truth.
constexpr double kSteadyTilt = 0.2;

constexpr Size kUprightSize{224, 224};
constexpr Box kUprightBox{33, 26, 158, 158};

double tilt_of(const Eyes& eyes) {
  return std::atan2(eyes.right.y - eyes.left.y, eyes.right.x - eyes.left.x);
}

/// A file that ends early when its job is stopped.
class StoppableFile : public std::filebuf {
 public:
  StoppableFile(const std::filesystem::path& file, const Job& job) : stop_(job.stop) {
    open(file, std::ios::in | std::ios::binary);
  }

 private:
  int_type underflow() override {
    return stop_.stop_requested() ? traits_type::eof() : std::filebuf::underflow();
  }

  std::stop_token stop_;
};

}  // namespace

Landmarks::Landmarks(const std::filesystem::path& file, const Job& job)
    : predictor_(std::make_unique<dlib::shape_predictor>()) {
  try {
    StoppableFile bytes(file, job);
    std::istream stream(&bytes);
    deserialize(*predictor_, stream);
    if (predictor_->num_parts() != kLandmarkCount) throw dlib::serialization_error("Other points.");
  } catch (const dlib::serialization_error&) {
    job.throw_if_stopped();
    throw Error(ErrorKind::Damaged, file, Message::tr("This is not dlib's 68-point face model."),
                Message::tr("Install the package libdlib-data, or correct EIGENFACE_LANDMARKS."));
  }
}

Landmarks::~Landmarks() = default;

std::vector<Point> Landmarks::points_in(const GreyImage& picture, const Box& cascade_box) const {
  const Point centre = cascade_box.centre();
  const long side = std::lround(kDlibBoxShare * cascade_box.width);
  const dlib::point middle(std::lround(centre.x), std::lround(centre.y + kDlibBoxDrop * side));
  const dlib::full_object_detection shape =
      (*predictor_)(DlibView{view(picture)}, dlib::centered_rect(middle, side, side));
  std::vector<Point> found;
  for (int i = 0; i < kLandmarkCount; ++i) {
    found.push_back({shape.part(i).x() + 0.5, shape.part(i).y() + 0.5});
  }
  return found;
}

std::vector<Point> Landmarks::points(const GreyImage& picture, const Eyes& eyes) const {
  const Eyes upright = eyes_of({kUprightBox});
  std::vector<Point> found = points_in(align(picture, eyes, upright, kUprightSize), kUprightBox);
  for (Point& point : found) point = carried(point, upright, eyes);
  return found;
}

Eyes Landmarks::eyes(const GreyImage& picture, const Box& cascade_box) const {
  const Eyes first = eyes_among(points_in(picture, cascade_box));
  return std::abs(tilt_of(first)) < kSteadyTilt ? first : eyes_among(points(picture, first));
}

}  // namespace eigenface
