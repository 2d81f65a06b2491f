#include "core/live/cutout.h"

#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

/// The box with room for ears, hair and chin, which a model of whole heads needs.
cv::Rect head_around(const Box& box) {
  const int side = box.width / 4;
  return {box.x - side, box.y - 2 * side, box.width + 2 * side, box.height + 7 * side / 2};
}

cv::Rect as_rect(const Box& box) { return {box.x, box.y, box.width, box.height}; }

}  // namespace

FaceImage cut_out(const GreyImage& picture, std::span<const FaceLocation> faces, int chosen) {
  FaceLocation location = faces[chosen];
  const cv::Mat whole = view(picture);
  const cv::Rect kept = head_around(location.box) & cv::Rect({}, whole.size());
  GreyImage head = to_grey_image(whole(kept));
  cv::Mat pixels = view(head);
  for (const FaceLocation& face : faces) {
    if (const cv::Rect part = as_rect(face.box) & kept; !part.empty())
      pixels(part - kept.tl()) = 128;
  }
  const cv::Rect own = as_rect(location.box) & kept;
  whole(own).copyTo(pixels(own - kept.tl()));

  location.box.x -= kept.x;
  location.box.y -= kept.y;
  if (location.eyes) {
    for (Point* eye : {&location.eyes->left, &location.eyes->right}) {
      *eye = {eye->x - kept.x, eye->y - kept.y};
    }
  }
  return make_face_image({}, {}, std::move(head), location);
}

}  // namespace eigenface
