#include "core/images/detection/landmarks.h"

#include <dlib/image_processing/shape_predictor.h>
#include <dlib/opencv/cv_image.h>

#include "core/base/error.h"
#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

constexpr int kLandmarkCount = 68;
constexpr int kFirstOfLeftEye = 36;
constexpr int kFirstOfRightEye = 42;
constexpr int kPointsAroundEye = 6;

Point eye_centre(const dlib::full_object_detection& shape, int first) {
  dlib::dpoint sum;
  for (int i = first; i < first + kPointsAroundEye; ++i) sum += shape.part(i);
  return {sum.x() / kPointsAroundEye + 0.5, sum.y() / kPointsAroundEye + 0.5};
}

}  // namespace

Landmarks::Landmarks(const std::filesystem::path& file)
    : predictor_(std::make_unique<dlib::shape_predictor>()) {
  try {
    dlib::deserialize(file.string()) >> *predictor_;
    if (predictor_->num_parts() != kLandmarkCount) throw dlib::serialization_error("Other points.");
  } catch (const dlib::serialization_error&) {
    throw Error(ErrorKind::Damaged, file, Message::tr("This is not dlib's 68-point face model."),
                Message::tr("Install the package libdlib-data, or correct EIGENFACE_LANDMARKS."));
  }
}

Landmarks::~Landmarks() = default;

Eyes Landmarks::eyes(const GreyImage& picture, const Box& cascade_box) const {
  // The model learned from dlib's own boxes, which are smaller and lower than the cascade's.
  const Point centre = cascade_box.centre();
  const long side = std::lround(0.9 * cascade_box.width);
  const dlib::point middle(std::lround(centre.x), std::lround(centre.y + 0.07 * side));
  const dlib::full_object_detection shape = (*predictor_)(
      dlib::cv_image<unsigned char>(view(picture)), dlib::centered_rect(middle, side, side));
  return {eye_centre(shape, kFirstOfLeftEye), eye_centre(shape, kFirstOfRightEye)};
}

}  // namespace eigenface
