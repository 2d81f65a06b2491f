#include "ui/pages/learn/parts/space_view.h"

#include <QtMath>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "ui/charts/series_painter.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

SpaceView::SpaceView(const QString& title) : SceneView(title) {
  setCursor(Qt::OpenHandCursor);
  explain(this, tr("Drag to turn the cloud, or press Shift and an arrow key."));
  set_angles({-25, 18});
}

void SpaceView::set_angles(QPointF angles) {
  constexpr Vector kUpright{0, 0, 1};
  angles_ = {std::remainder(angles.x(), 360), std::clamp(angles.y(), -90.0, 90.0)};
  const Vector level_eye = lessons::unit_vector(angles_.x() - 90);
  right_ = lessons::unit_vector(angles_.x());
  up_ = lessons::unit_vector(-angles_.y(), kUpright, level_eye);
  eye_ = lessons::unit_vector(angles_.y(), level_eye, kUpright);
}

void SpaceView::look_from(Vector eye) {
  const Vector above = (eye.z < 0 ? -1 : 1) * eye;
  set_angles({qRadiansToDegrees(std::atan2(above.x, -above.y)),
              qRadiansToDegrees(std::asin(std::min(1.0, above.z)))});
}

void SpaceView::drag(QPointF from, QPointF to) {
  set_angles(angles_ + 0.4 * QPointF(from.x() - to.x(), to.y() - from.y()));
}

void SpaceView::fit() {
  reach_ = 1e-9;
  for (const Vector point : scene().points)
    reach_ = std::max(reach_, length(point - scene().origin));
}

QPointF SpaceView::to_pixel(Vector place) const {
  const double scale = std::min(0.44 * width(), 0.5 * height()) / reach_;
  const Vector seen = scale * (place - scene().origin);
  return QRectF(rect()).center() + QPointF(dot(seen, right_), -dot(seen, up_));
}

void SpaceView::draw(QPainter& painter) const {
  const Scene& shown = scene();
  for (int axis = 0; axis < shown.axes.size(); ++axis) draw_axis(painter, axis);
  // From the back to the front, with the plane over the points that lie behind it.
  std::vector<int> order(shown.points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int i) { return dot(shown.points[i], eye_); });
  const auto behind = [&](int i) {
    return !shown.rebuilt.empty() && dot(shown.points[i] - shown.rebuilt[i], eye_) < 0;
  };
  const auto front = std::stable_partition(order.begin(), order.end(), behind);
  for (const int i : std::span(order.begin(), front)) draw_point(painter, i);
  if (!shown.rebuilt.empty()) draw_plane(painter);
  for (const int i : std::span(front, order.end())) draw_point(painter, i);
  for (const Arrow& arrow : shown.arrows) {
    draw_segment(painter, shown.origin, shown.origin - 0.7 * reach_ * arrow.vector,
                 pen(colours().ink(arrow.ink), 1.2, Qt::DashLine));
    draw_arrow(painter, arrow, 0.7 * reach_);
  }
  draw_ring(painter);
}

/// The edges of a box about the cloud that run along this axis, and its name.
void SpaceView::draw_axis(QPainter& painter, int axis) const {
  const double half = 0.58 * reach_;
  const std::array<Vector, 3> sides{{{half, 0, 0}, {0, half, 0}, {0, 0, half}}};
  const QPointF middle = to_pixel(scene().origin);
  std::vector<QPointF> edges;
  for (const int corner : {0, 1, 2, 3}) {
    const Vector a = (corner % 2 == 0 ? -1 : 1) * sides[(axis + 1) % 3];
    const Vector b = (corner < 2 ? -1 : 1) * sides[(axis + 2) % 3];
    // The edge between the two faces in front would only get in the way.
    if (dot(a, eye_) > 0 && dot(b, eye_) > 0) continue;
    const Vector edge = scene().origin + a + b;
    draw_segment(painter, edge - sides[axis], edge + sides[axis], pen(colours().border, 1.2));
    edges.push_back(to_pixel(edge));
  }
  // The name goes on the lowest edge, or for the upright axis on the leftmost.
  const QPointF at =
      std::ranges::max(edges, {}, [&](QPointF p) { return axis == 2 ? -p.x() : p.y(); });
  QRectF label({}, fontMetrics().size(0, scene().axes[axis]) + QSize(12, 4));
  const QPointF outward = QLineF({}, at - middle).unitVector().p2();
  label.moveCenter(at + QPointF(outward.x() * label.width(), outward.y() * label.height()) * 0.6);
  label.moveLeft(std::max(0.0, label.left()));
  label.moveBottom(std::min<double>(label.bottom(), height()));
  painter.setPen(colours().muted);
  painter.drawText(label, Qt::AlignCenter, scene().axes[axis]);
}

void SpaceView::draw_plane(QPainter& painter) const {
  const Vector along = 0.95 * reach_ * scene().arrows[0].vector;
  const Vector across = 0.6 * reach_ * scene().arrows[1].vector;
  QPolygonF corners;
  for (const auto& [a, b] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
    corners << to_pixel(scene().origin + a * along + b * across);
  painter.setPen(pen(colours().ink(Ink::Sky), 1.5));
  painter.setBrush(faded(colours().ink(Ink::Sky), 0.275));
  painter.drawPolygon(corners);
}

void SpaceView::draw_point(QPainter& painter, int index) const {
  const Vector point = scene().points[index];
  if (!scene().rebuilt.empty())
    draw_segment(painter, point, scene().rebuilt[index], pen(colours().ink(Ink::Orange), 2));
  // Nearer points are larger and darker, which is the only cue to depth.
  const double nearness = dot(point - scene().origin, eye_) / reach_;
  draw_disc(painter, point, (scene().points.size() > 100 ? 2.8 : 5) * (1 + 0.35 * nearness),
            faded(colours().ink(Ink::Blue), 0.745 + 0.235 * nearness));
}

}  // namespace eigenface::ui
