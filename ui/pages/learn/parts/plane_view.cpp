#include "ui/pages/learn/parts/plane_view.h"

#include <algorithm>

#include "ui/charts/series_painter.h"

namespace eigenface::ui {

namespace {

/// Adds the box to those taken, unless it overlaps one.
bool take_room(std::vector<QRectF>& taken, const QRectF& box) {
  const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
  if (std::ranges::any_of(taken, overlaps)) return false;
  taken.push_back(box);
  return true;
}

QRectF frame_around(const Scene& scene) {
  QPolygonF places;
  for (const Vector point : scene.points) places << QPointF(point.x, point.y);
  for (const Arrow& arrow : scene.arrows)
    places << QPointF(scene.origin.x + arrow.vector.x, scene.origin.y + arrow.vector.y);
  const QRectF bounds = places.boundingRect();
  const double side = std::max(bounds.width(), bounds.height());
  return bounds + QMarginsF(1, 1, 1, 1) * (side > 0 ? 0.07 * side : 1);
}

/// A series for each kind of point. When the inks run out, they begin again as rings.
std::vector<Series> dots_of(const Scene& scene) {
  constexpr int kInks = static_cast<int>(Ink::Grey);
  std::vector<Series> dots;
  for (std::size_t i = 0; i < scene.points.size(); ++i) {
    const int kind = scene.kinds.empty() ? 0 : scene.kinds[i];
    for (auto next = static_cast<int>(dots.size()); next <= kind; ++next) {
      const auto style = next < kInks ? Series::Style::Points : Series::Style::Rings;
      dots.push_back({scene.legend.value(next),
                      {},
                      {},
                      style,
                      static_cast<Ink>(next % kInks),
                      scene.points.size() > 250 ? 5.6 : 9});
    }
    dots[kind].x.push_back(scene.points[i].x);
    dots[kind].y.push_back(scene.points[i].y);
  }
  return dots;
}

}  // namespace

void PlaneView::fit() {
  axes_.series = dots_of(scene());
  const QRectF frame = scene().frame.isNull() ? frame_around(scene()) : scene().frame;
  // The tick labels decide the plot's shape, and its shape their range, so it takes a few rounds.
  QRectF shown = frame;
  for (int round = 0; round < 3; ++round) {
    axes_.x = {scene().axes.value(0), Axis::Scale::Linear, shown.left(), shown.right()};
    axes_.y = {scene().axes.value(1), Axis::Scale::Linear, shown.top(), shown.bottom()};
    canvas_.fit_axes();
    canvas_.lay_out(rect(), pixel_font());
    shown.setSize(plot_area().size().scaled(frame.size(), Qt::KeepAspectRatioByExpanding));
    shown.moveCenter(frame.center());
  }
}

QPointF PlaneView::to_pixel(Vector place) const { return canvas_.to_pixel({place.x, place.y}); }

Vector PlaneView::to_place(QPointF pixel) const {
  const QRectF& area = plot_area();
  return {canvas_.x().to_value(std::clamp(pixel.x(), area.left(), area.right())),
          canvas_.y().to_value(std::clamp(pixel.y(), area.top(), area.bottom()))};
}

int PlaneView::nearest_point(Vector place) const {
  const auto away = [&](Vector point) { return std::hypot(point.x - place.x, point.y - place.y); };
  const Cloud& points = scene().points;
  return static_cast<int>(std::ranges::min_element(points, {}, away) - points.begin());
}

void PlaneView::nudge(QPoint direction) {
  if (!scene().ring && scene().arrows.empty()) return;
  const Vector grip = scene().ring ? *scene().ring : scene().origin + scene().arrows[0].vector;
  drag({}, to_pixel(grip) + 16 * direction);
}

void PlaneView::draw(QPainter& painter) const {
  canvas_.paint_data(painter, colours());
  painter.setClipRect(plot_area());
  draw_scene(painter);
}

void PlaneView::draw_scene(QPainter& painter) const {
  draw_pictures(painter);
  for (const Arrow& arrow : scene().arrows) draw_arrow(painter, arrow);
  draw_names(painter);
  draw_ring(painter);
}

void PlaneView::draw_pictures(QPainter& painter) const {
  const double tall = std::max(1.0, plot_area().height() / 9.5);
  std::vector<QRectF> taken;
  for (int i = 0; const QImage& picture : scene().pictures) {
    QRectF box(0, 0, tall * picture.width() / picture.height(), tall);
    box.moveCenter(to_pixel(scene().points[i++]));
    if (take_room(taken, box)) painter.drawImage(box.adjusted(1, 1, -1, -1), picture);
  }
}

void PlaneView::draw_names(QPainter& painter) const {
  const QRectF area = plot_area();
  std::vector<QRectF> taken;
  painter.setPen(colours().text);
  for (const Arrow& arrow : scene().arrows) {
    if (arrow.name.isEmpty()) continue;
    const QString name = fontMetrics().elidedText(arrow.name, Qt::ElideRight, width() / 4);
    const QPointF tip = to_pixel(scene().origin + arrow.vector);
    QRectF box({}, fontMetrics().size(Qt::TextSingleLine, name) + QSize(6, 0));
    const double left = arrow.vector.x < 0 ? tip.x() - box.width() - 2 : tip.x() + 2;
    box.moveTo(std::max(area.left(), std::min(left, area.right() - box.width())),
               tip.y() - box.height() / 2);
    // A name that would cover another steps away from the middle.
    while (!take_room(taken, box)) box.translate(0, arrow.vector.y < 0 ? 3 : -3);
    painter.fillRect(box, faded(colours().surface, 0.75));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, name);
  }
}

}  // namespace eigenface::ui
