#include "ui/widgets/camera/face_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "core/images/align.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {

constexpr int kSmallestFaceBox = 16;

QPointF to_qpoint(Point point) { return {point.x, point.y}; }
QRectF to_qrect(const Box& box) { return QRect(box.x, box.y, box.width, box.height); }

// Both corrections leave a face that can be aligned: the box's centre stays in the picture, and the
// eyes stay in the box and apart.

/// Moves and scales the eyes with the box, which is a square with this corner and side.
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

}  // namespace

FaceView::FaceView(const QString& title) : PictureView(title) {
  set_caption({});
  setMouseTracking(true);
  explain(this, tr("Click a face to pick it. Drag its box, corner or eyes to correct them, or drag "
                   "round a face that was missed.\nKeys: Space picks the next face, the arrows "
                   "move the box, + and − resize it, and E turns the arrows to each eye."));
  connect(this, &PictureView::pressed, this, &FaceView::grab_at);
  connect(this, &PictureView::dragged, this, &FaceView::drag);
}

void FaceView::show_still(const QImage& picture, std::vector<MarkedFace> faces, int chosen) {
  if (picture.cacheKey() != image().cacheKey()) {
    set_image(picture);
    held_.reset();
  }
  is_still_ = true;
  // A result that arrives during a drag is of a place that the pointer has already left.
  if (held_ && can_adjust()) {
    if (faces.size() != faces_.size()) return;
    faces[chosen_].location = faces_[chosen_].location;
  } else {
    chosen_ = chosen;
  }
  faces_ = std::move(faces);
  update();
}

void FaceView::show_frame(const Frame& frame, std::vector<MarkedFace> faces, int chosen,
                          bool mirrored) {
  set_image(to_qimage(*frame.colour).mirrored(mirrored, false));
  is_still_ = false;
  held_.reset();
  faces_ = std::move(faces);
  chosen_ = chosen;
  if (!mirrored) return;
  for (MarkedFace& face : faces_) {
    Box& box = face.location.box;
    box.x = image().width() - box.x - box.width;
  }
}

std::optional<FaceView::Part> FaceView::part_at(QPointF at) const {
  if (!can_adjust()) return {};
  const FaceLocation& location = faces_[chosen_].location;
  const auto away = [&](QPointF handle) {
    return QLineF(from_picture(at), from_picture(handle)).length();
  };
  constexpr double kReach = 9;
  const double left = away(to_qpoint(eyes_of(location).left));
  const double right = away(to_qpoint(eyes_of(location).right));
  if (std::min(left, right) < kReach) return left < right ? Part::LeftEye : Part::RightEye;
  if (away(to_qrect(location.box).bottomRight()) < kReach) return Part::Corner;
  if (to_qrect(location.box).contains(at)) return Part::Box;
  return {};
}

void FaceView::grab_at(QPointF at) {
  held_ = part_at(at);
  if (held_) {
    held_from_ = faces_[chosen_].location;
    return;
  }
  const auto face = std::ranges::find_if(
      faces_, [&](const MarkedFace& other) { return to_qrect(other.location.box).contains(at); });
  if (face != faces_.end()) {
    chosen_ = static_cast<int>(face - faces_.begin());
    emit picked(chosen_);
  } else if (is_still_ && QRectF(image().rect()).contains(at)) {
    held_ = Part::NewBox;
  }
}

void FaceView::drag(QPointF from, QPointF to) {
  if (held_ == Part::NewBox) {
    const QRectF drawn = QRectF(from, to).normalized();
    if (std::min(drawn.width(), drawn.height()) < kSmallestFaceBox) return;
    if (!std::exchange(is_drawing_, true)) {
      chosen_ = static_cast<int>(faces_.size());
      faces_.emplace_back();
    }
    const double side = (drawn.width() + drawn.height()) / 2;
    place(with_box({}, drawn.center() - QPointF(side, side) / 2, side, image().size()));
  } else if (held_) {
    adjust(*held_, held_from_, to - from);
  }
}

void FaceView::adjust(Part part, const FaceLocation& from, QPointF shift) {
  const QRectF box = to_qrect(from.box);
  if (part == Part::Box) {
    place(with_box(from, box.topLeft() + shift, box.width(), image().size()));
  } else if (part == Part::Corner) {
    place(with_box(from, box.topLeft(), box.width() + (shift.x() + shift.y()) / 2, image().size()));
  } else {
    place(with_eye_moved(from, part == Part::LeftEye ? &Eyes::left : &Eyes::right, shift));
  }
}

void FaceView::place(const FaceLocation& location) {
  faces_[chosen_].location = location;
  update();
  emit adjusted(chosen_, location);
}

void FaceView::mouseMoveEvent(QMouseEvent* event) {
  PictureView::mouseMoveEvent(event);
  if (held_) return;
  const std::optional<Part> part = part_at(to_picture(event->position()));
  if (!part) return unsetCursor();
  if (part == Part::Box) return setCursor(Qt::SizeAllCursor);
  setCursor(part == Part::Corner ? Qt::SizeFDiagCursor : Qt::CrossCursor);
}

void FaceView::mouseReleaseEvent(QMouseEvent*) {
  held_.reset();
  is_drawing_ = false;
}

void FaceView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Space && !faces_.empty()) {
    chosen_ = static_cast<int>((chosen_ + 1) % faces_.size());
    emit picked(chosen_);
    return;
  }
  if (!can_adjust()) return PictureView::keyPressEvent(event);
  const FaceLocation from = faces_[chosen_].location;
  const double step = std::max(1.0, from.box.width / 50.0);
  const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (!arrow.isNull()) {
    adjust(keyed_, from, step * arrow);
  } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
    adjust(Part::Corner, from, QPointF(step, step) * (key == Qt::Key_Plus ? 2 : -2));
  } else if (key == Qt::Key_E) {
    keyed_ = keyed_ == Part::Box       ? Part::LeftEye
             : keyed_ == Part::LeftEye ? Part::RightEye
                                       : Part::Box;
    update();
  } else {
    PictureView::keyPressEvent(event);
  }
}

void FaceView::paint_over(QPainter& painter) {
  for (int i = 0; i < std::ssize(faces_); ++i) paint_face(painter, faces_[i], i == chosen_);
  if (can_adjust()) paint_handles(painter, faces_[chosen_].location);
}

void FaceView::paint_face(QPainter& painter, const MarkedFace& face, bool chosen) const {
  // These lie on the picture, not on the page, so they keep the bright inks in either theme.
  const QColor ink = face.second_label.isEmpty() ? dark_colours().ink(face.ink) : Qt::white;
  const QRectF in_picture = to_qrect(face.location.box);
  const QRectF box(from_picture(in_picture.topLeft()), from_picture(in_picture.bottomRight()));
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(QColor(0, 0, 0, 90), chosen ? 5 : 3));
  painter.drawRoundedRect(box, 5, 5);
  painter.setPen(QPen(ink, chosen ? 3 : 1.5));
  painter.drawRoundedRect(box, 5, 5);
  paint_label(painter, face.label, face.ink,
              box.topLeft() - QPointF(1, fontMetrics().height() + 7));
  paint_label(painter, face.second_label, face.second_ink, box.bottomLeft() + QPointF(-1, 3));
}

void FaceView::paint_label(QPainter& painter, const QString& label, Ink ink, QPointF corner) const {
  if (label.isEmpty()) return;
  const QString text = fontMetrics().elidedText(label.simplified(), Qt::ElideRight, width() / 2);
  QRectF tag({}, fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 4));
  tag.moveLeft(std::max(0.0, std::min(corner.x(), width() - tag.width())));
  tag.moveTop(std::max(0.0, std::min(corner.y(), height() - tag.height())));
  painter.setPen(Qt::NoPen);
  painter.setBrush(dark_colours().ink(ink));
  painter.drawRoundedRect(tag, 4, 4);
  painter.setPen(Qt::black);
  painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void FaceView::paint_handles(QPainter& painter, const FaceLocation& location) const {
  const Eyes eyes = eyes_of(location);
  painter.setBrush(Qt::NoBrush);
  for (const auto& [part, eye] :
       {std::pair(Part::LeftEye, eyes.left), {Part::RightEye, eyes.right}}) {
    const double radius = hasFocus() && part == keyed_ ? 8 : 4.5;
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 3.5), QPen(Qt::white, 1.5)}) {
      painter.setPen(pen);
      painter.drawEllipse(from_picture(to_qpoint(eye)), radius, radius);
    }
  }
  painter.setPen(QColor(0, 0, 0, 130));
  painter.setBrush(Qt::white);
  const QPointF corner = from_picture(to_qrect(location.box).bottomRight());
  painter.drawRoundedRect(QRectF(corner - QPointF(5, 5), QSizeF(9, 9)), 2, 2);
}

}  // namespace eigenface::ui
