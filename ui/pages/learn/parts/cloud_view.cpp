#include "ui/pages/learn/parts/cloud_view.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/pages/learn/parts/marked_picture.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

namespace {
constexpr double kGrip = 11;  // In pixels.
constexpr std::size_t kFewestPoints = 3;
}  // namespace

CloudView::CloudView() : Sketch(tr("Pilots")) {
  setObjectName("cloud");
  setMouseTracking(true);
  explain(this, tr("Keyboard: Space picks a dot, Shift and an arrow moves it, Insert adds one and "
                   "Delete removes it."));
  reset();
}

void CloudView::reset() {
  const Matrix<double> pilots = teaching_table("pilots").values;
  cloud_.clear();
  for (int i = 0; i < pilots.rows(); ++i) cloud_.push_back({pilots(i, 0), pilots(i, 1)});
  current_ = 0;
  emit cloud_changed();
}

void CloudView::set_overlay(CloudOverlay overlay) {
  overlay_ = std::move(overlay);
  update();
}

QRectF CloudView::plot_area() const {
  const double line = fontMetrics().height();
  return QRectF(rect()).adjusted(2.5 * line, 2, -2, -2.2 * line);
}

QTransform CloudView::to_screen() const {
  const QRectF wanted = overlay_.shows_zero ? QRectF(-0.6, -0.6, 10, 10.6) : QRectF(0, 3, 9.4, 7.2);
  const QRectF area = plot_area();
  const double scale =
      std::max(1.0, std::min(area.width() / wanted.width(), area.height() / wanted.height()));
  return QTransform::fromTranslate(area.center().x(), area.center().y())
      .scale(scale, -scale)
      .translate(-wanted.center().x(), -wanted.center().y());
}

QPointF CloudView::to_pixel(Point point) const {
  return to_screen().map(QPointF(point.x, point.y));
}

Point CloudView::to_point(QPointF pixel) const {
  const QRectF area = plot_area();
  const QPointF value = to_screen().inverted().map(QPointF(
      qBound(area.left(), pixel.x(), area.right()), qBound(area.top(), pixel.y(), area.bottom())));
  return {value.x(), value.y()};
}

QPointF CloudView::handle() const {
  const Point u = overlay_.arrows.front().vector;
  return to_pixel({overlay_.origin.x + 3 * u.x, overlay_.origin.y + 3 * u.y});
}

std::optional<std::size_t> CloudView::point_near(QPointF pixel) const {
  const auto away = [&](Point point) { return QLineF(to_pixel(point), pixel).length(); };
  const auto nearest = std::ranges::min_element(cloud_, {}, away);
  if (away(*nearest) > kGrip) return {};
  return nearest - cloud_.begin();
}

bool CloudView::grips_line(QPointF pixel) const {
  if (!overlay_.turnable) return false;
  const QPointF from_origin = pixel - to_pixel(overlay_.origin);
  for (const QPointF end : {pixel, pixel - 2 * from_origin}) {
    if (QLineF(handle(), end).length() < kGrip) return true;
  }
  const Point u = overlay_.arrows.front().vector;
  return !point_near(pixel) && std::abs(from_origin.x() * u.y + from_origin.y() * u.x) < kGrip;
}

void CloudView::add_point(Point point) {
  current_ = cloud_.size();
  cloud_.push_back(point);
  emit cloud_changed();
}

void CloudView::move_point(QPointF pixel) {
  cloud_[current_] = to_point(pixel);
  emit cloud_changed();
}

void CloudView::remove_point() {
  if (cloud_.size() <= kFewestPoints) return;
  cloud_.erase(cloud_.begin() + static_cast<std::ptrdiff_t>(current_));
  current_ %= cloud_.size();
  emit cloud_changed();
}

void CloudView::mousePressEvent(QMouseEvent* event) {
  const QPointF pixel = event->position();
  drag_ = Drag::None;
  if (event->button() != Qt::LeftButton || !plot_area().contains(pixel)) return;
  drag_ = grips_line(pixel) ? Drag::Line : Drag::Point;
  if (drag_ == Drag::Line) return;
  if (const auto near = point_near(pixel)) {
    current_ = *near;
  } else {
    add_point(to_point(pixel));
  }
}

void CloudView::mouseDoubleClickEvent(QMouseEvent* event) {
  drag_ = Drag::None;
  if (const auto near = point_near(event->position())) {
    current_ = *near;
    remove_point();
  }
}

void CloudView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pixel = event->position();
  if (!event->buttons().testFlag(Qt::LeftButton)) {
    setCursor(grips_line(pixel) || point_near(pixel) ? Qt::OpenHandCursor : Qt::CrossCursor);
  } else if (drag_ == Drag::Line) {
    emit turned(std::fmod(QLineF(to_pixel(overlay_.origin), pixel).angle(), 180));
  } else if (drag_ == Drag::Point) {
    move_point(pixel);
  }
}

void CloudView::keyPressEvent(QKeyEvent* event) {
  if (const QPoint step = shift_arrow(*event); !step.isNull()) {
    move_point(to_pixel(cloud_[current_]) + 8 * step);
  } else if (event->key() == Qt::Key_Space) {
    current_ = (current_ + 1) % cloud_.size();
    update();
  } else if (event->key() == Qt::Key_Insert) {
    add_point(lessons::mean_of(cloud_));
  } else if (event->key() == Qt::Key_Delete) {
    remove_point();
  } else {
    Sketch::keyPressEvent(event);
  }
}

}  // namespace eigenface::ui
