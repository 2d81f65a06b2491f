#include "ui/pages/learn/parts/scene_view.h"

#include <QMouseEvent>
#include <algorithm>
#include <utility>

#include "ui/charts/series_painter.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/marked_picture.h"

namespace eigenface::ui {

void SceneView::set_scene(Scene scene) {
  scene_ = std::move(scene);
  shows_faces_ = !scene_.pictures.empty();
  fit();
  update();
}

bool SceneView::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) fit();
  return Sketch::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
  grip_ = event->position();
  mouseMoveEvent(event);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton)) return;
  drag(std::exchange(grip_, event->position()), event->position());
  emit handled();
}

void SceneView::keyPressEvent(QKeyEvent* event) {
  if (shift_arrow(*event).isNull()) return Sketch::keyPressEvent(event);
  nudge(shift_arrow(*event));
  emit handled();
}

QPen SceneView::pen(const QColor& colour, double width, Qt::PenStyle style) const {
  return {colour, width * zoom(), style};
}

void SceneView::draw_segment(QPainter& painter, Vector from, Vector to, const QPen& line) const {
  painter.setPen(line);
  painter.drawLine(to_pixel(from), to_pixel(to));
}

void SceneView::draw_disc(QPainter& painter, Vector at, double radius, const QBrush& fill,
                          const QPen& edge) const {
  painter.setPen(edge);
  painter.setBrush(fill);
  painter.drawEllipse(to_pixel(at), radius * zoom(), radius * zoom());
}

void SceneView::draw_ring(QPainter& painter) const {
  if (scene_.ring) draw_disc(painter, *scene_.ring, 11, {}, pen(colours().ink(Ink::Orange), 3.5));
}

void SceneView::draw_arrow(QPainter& painter, const Arrow& arrow, double times) const {
  const QLineF shaft(to_pixel(scene_.origin), to_pixel(scene_.origin + times * arrow.vector));
  const auto from_tip = [&](double length, double turn) {
    return shaft.p2() + QLineF::fromPolar(length, shaft.angle() + turn).p2();
  };
  const QColor colour = colours().ink(arrow.ink);
  const double weight = (arrow.symbol.isEmpty() ? 0.65 : 1) * zoom();
  const double head = std::min(15 * weight, shaft.length());
  painter.setPen(QPen(colour, 3.5 * weight, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(shaft.p1(), from_tip(0.6 * head, 180));
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({shaft.p2(), from_tip(head, 155), from_tip(head, -155)}));
  if (arrow.symbol.isEmpty()) return;

  const double size = (arrow.symbol.startsWith("\\text") ? 1.1 : 1.5) * fontInfo().pixelSize();
  const Formula label = typeset(arrow.symbol, size);
  const QPointF at = from_tip(label.ascent + label.width / 3, arrow.ink == Ink::Text ? 80 : -80) +
                     QPointF(-label.width / 2, label.descent);
  painter.setBrush(faded(colours().surface, 0.8));
  painter.drawRoundedRect(label.box(at) + QMarginsF(2, 0, 2, 0), 4, 4);
  label.paint(painter, at);
}

}  // namespace eigenface::ui
