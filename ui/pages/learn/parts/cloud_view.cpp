#include "ui/pages/learn/parts/cloud_view.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/series_painter.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

namespace {
constexpr double kGrip = 11;  // In pixels.
constexpr std::size_t kFewestPoints = 3;
}  // namespace

CloudView::CloudView() : PlaneView(tr("Pilots")) {
  setMouseTracking(true);
  explain(this, tr("Keyboard: Space picks a dot, Shift and an arrow moves it, Insert adds one and "
                   "Delete removes it."));
  reset();
}

void CloudView::reset() { set_cloud(lessons::cloud_of(teaching_table("pilots").values)); }

void CloudView::set_cloud(Cloud cloud) {
  cloud_ = std::move(cloud);
  current_ %= cloud_.size();
}

Scene CloudView::plain_scene() const {
  return {.points = cloud_,
          .axes = {tr("Skill (points)"), tr("Enjoyment (points)")},
          .origin = lessons::mean_of(cloud_),
          .frame = {0, 3, 9.4, 7.2}};
}

bool CloudView::is_near(Vector place, QPointF pixel) const {
  return QLineF(to_pixel(place), pixel).length() < kGrip * zoom();
}

bool CloudView::grips_point(QPointF pixel) const {
  return is_near(cloud_[nearest_point(to_place(pixel))], pixel);
}

bool CloudView::grips_line(QPointF pixel) const {
  if (!turnable) return false;
  if (is_near(handle(1), pixel) || is_near(handle(-1), pixel)) return true;
  const Vector w = scene().arrows[0].vector;
  const Vector foot = scene().origin + dot(w, to_place(pixel) - scene().origin) * w;
  return is_near(foot, pixel) && !grips_point(pixel);
}

void CloudView::add_point(Vector place) {
  current_ = cloud_.size();
  cloud_.push_back(place);
  emit handled();
}

void CloudView::remove_point() {
  if (cloud_.size() <= kFewestPoints) return;
  cloud_.erase(cloud_.begin() + static_cast<std::ptrdiff_t>(current_));
  current_ %= cloud_.size();
  emit handled();
}

void CloudView::drag(QPointF /*from*/, QPointF to) {
  if (drag_ == Drag::Line)
    emit turned(std::fmod(QLineF(to_pixel(scene().origin), to).angle(), 180));
  if (drag_ == Drag::Point) cloud_[current_] = to_place(to);
}

void CloudView::nudge(QPoint direction) {
  cloud_[current_] = to_place(to_pixel(cloud_[current_]) + 8 * direction);
}

void CloudView::mousePressEvent(QMouseEvent* event) {
  const QPointF pixel = event->position();
  drag_ = Drag::None;
  if (event->button() != Qt::LeftButton || !plot_area().contains(pixel)) return;
  drag_ = grips_line(pixel) ? Drag::Line : Drag::Point;
  if (drag_ == Drag::Line) return;
  if (!grips_point(pixel)) return add_point(to_place(pixel));
  current_ = nearest_point(to_place(pixel));
}

void CloudView::mouseDoubleClickEvent(QMouseEvent* event) {
  drag_ = Drag::None;
  if (!grips_point(event->position())) return;
  current_ = nearest_point(to_place(event->position()));
  remove_point();
}

void CloudView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pixel = event->position();
  if (event->buttons().testFlag(Qt::LeftButton)) return PlaneView::mouseMoveEvent(event);
  setCursor(grips_line(pixel) || grips_point(pixel) ? Qt::OpenHandCursor : Qt::CrossCursor);
}

void CloudView::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Insert) return add_point(lessons::mean_of(cloud_));
  if (event->key() == Qt::Key_Delete) return remove_point();
  if (event->key() != Qt::Key_Space) return PlaneView::keyPressEvent(event);
  current_ = (current_ + 1) % cloud_.size();
  update();
}

void CloudView::draw_scene(QPainter& painter) const {
  const Scene& shown = scene();
  draw_guide(painter);
  for (const Arrow& arrow : shown.arrows) {
    const Vector reach =
        2 * shown.frame.width() / std::max(1e-9, length(arrow.vector)) * arrow.vector;
    draw_segment(painter, shown.origin - reach, shown.origin + reach,
                 arrow.ink == Ink::Text ? pen(colours().muted, 1.2)
                                        : pen(colours().ink(arrow.ink), 1.2, Qt::DashLine));
  }
  for (int i = 0; const Vector point : shown.rebuilt)
    draw_segment(painter, shown.points[i++], point, pen(colours().ink(Ink::Orange), 2));
  const QPen rim(colours().surface, 1);
  for (const Vector point : shown.points) draw_disc(painter, point, 6.5, colours().muted, rim);
  for (const Vector point : shown.rebuilt)
    draw_disc(painter, point, 4.2, colours().ink(Ink::Blue), rim);
  if (hasFocus()) draw_disc(painter, cloud_[current_], 9, {}, pen(colours().accent, 1.5));
  // The first arrow lies on top.
  for (auto i = std::ssize(shown.arrows) - 1; i >= 0; --i) draw_arrow(painter, shown.arrows[i]);
  if (!turnable) return;
  for (const int side : {1, -1})
    draw_disc(painter, handle(side), 8, colours().surface, pen(colours().text, 2.5));
}

void CloudView::draw_guide(QPainter& painter) const {
  const Vector origin = scene().origin;
  const double unit = to_pixel({1, 0}).x() - to_pixel({}).x();
  const auto tint = [](Ink ink) { return faded(colours().ink(ink), 0.14); };
  if (guide == Guide::Products) {
    for (const Vector point : scene().points) {
      const bool together = (point.x > origin.x) == (point.y > origin.y);
      painter.fillRect(QRectF(to_pixel(origin), to_pixel(point)).normalized().toRect(),
                       tint(together ? Ink::Red : Ink::Blue));
    }
  } else if (guide == Guide::Ellipse) {
    const Vector major = scene().arrows[0].vector;
    painter.save();
    painter.translate(to_pixel(origin));
    painter.rotate(-lessons::angle_of(major));
    painter.setPen(pen(colours().ink(Ink::Sky), 2));
    painter.setBrush(tint(Ink::Sky));
    painter.drawEllipse(QPointF(), unit * length(major), unit * length(scene().arrows[1].vector));
    painter.restore();
  } else {
    draw_disc(painter, origin, unit / zoom(), {}, QPen(colours().muted, 1, Qt::DotLine));
  }
}

}  // namespace eigenface::ui
