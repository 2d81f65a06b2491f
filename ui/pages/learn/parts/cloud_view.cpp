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

CloudView::CloudView() : PlaneView(tr("Pilots")) {
  setObjectName("cloud");
  set_axis_names(tr("Skill (points)"), tr("Enjoyment (points)"));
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
  set_frame(overlay_.frame);
  update();
}

void CloudView::set_cloud(lessons::Cloud cloud) {
  cloud_ = std::move(cloud);
  current_ %= cloud_.size();
}

QPolygonF CloudView::places() const {
  QPolygonF all;
  for (const Point point : cloud_) all << QPointF(point.x, point.y);
  return all;
}

void CloudView::set_places(const QPolygonF& places) {
  lessons::Cloud cloud;
  for (const QPointF place : places) cloud.push_back({place.x(), place.y()});
  set_cloud(std::move(cloud));
}

QPointF CloudView::handle() const {
  const Point w = overlay_.arrows.front().vector;
  return to_pixel({overlay_.origin.x + 3 * w.x, overlay_.origin.y + 3 * w.y});
}

std::optional<std::size_t> CloudView::point_near(QPointF pixel) const {
  const auto away = [&](Point point) { return QLineF(to_pixel(point), pixel).length(); };
  const auto nearest = std::ranges::min_element(cloud_, {}, away);
  if (away(*nearest) > kGrip * zoom()) return {};
  return nearest - cloud_.begin();
}

bool CloudView::grips_line(QPointF pixel) const {
  if (!overlay_.turnable) return false;
  const QPointF from_origin = pixel - to_pixel(overlay_.origin);
  for (const QPointF end : {pixel, pixel - 2 * from_origin}) {
    if (QLineF(handle(), end).length() < kGrip * zoom()) return true;
  }
  const Point w = overlay_.arrows.front().vector;
  return !point_near(pixel) &&
         std::abs(from_origin.x() * w.y + from_origin.y() * w.x) < kGrip * zoom();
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
    PlaneView::keyPressEvent(event);
  }
}

}  // namespace eigenface::ui
