#include "ui/widgets/camera/location_edits.h"

#include <algorithm>

#include "core/images/align.h"
#include "core/live/tracker.h"

namespace eigenface::ui {

FaceLocation with_box(const FaceLocation& location, QPointF corner, double side, QSize picture) {
  const int width = std::max(
      kSmallestFaceBox, std::min(qRound(side), 2 * std::max(picture.width(), picture.height())));
  const auto inside = [&](double start, int extent) {
    return std::clamp(qRound(start), -width / 2, extent - width / 2);
  };
  const Box& from = location.box;
  const Box to{inside(corner.x(), picture.width()), inside(corner.y(), picture.height()), width,
               width};
  if (!location.eyes) return {to};
  const double scale = 1.0 * width / from.width;
  const auto follow = [&](Point eye) {
    return Point{to.x + (eye.x - from.x) * scale, to.y + (eye.y - from.y) * scale};
  };
  return {to, Eyes{follow(location.eyes->left), follow(location.eyes->right)}};
}

FaceLocation with_eye_moved(FaceLocation location, Point Eyes::*eye, QPointF shift) {
  Eyes eyes = eyes_of(location);
  QRectF room = to_qrect(location.box);
  const double least_gap = room.width() / 8;
  if (eye == &Eyes::left) {
    room.setRight(eyes.right.x - least_gap);
  } else {
    room.setLeft(eyes.left.x + least_gap);
  }
  const QPointF wanted = to_qpoint(eyes.*eye) + shift;
  eyes.*eye = {std::max(room.left(), std::min(wanted.x(), room.right())),
               std::clamp(wanted.y(), room.top(), room.bottom())};
  location.eyes = eyes;
  return location;
}

int put_among(std::vector<FaceLocation>& faces, const FaceLocation& meant) {
  constexpr double kOverlapOfOneFace = 0.4;
  const auto fit = [&](const FaceLocation& face) { return overlap(face.box, meant.box); };
  auto same = std::ranges::max_element(faces, {}, fit);
  if (same == faces.end() || fit(*same) < kOverlapOfOneFace) same = faces.emplace(faces.end());
  *same = meant;
  return static_cast<int>(same - faces.begin());
}

}  // namespace eigenface::ui
