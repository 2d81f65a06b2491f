#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/pages/learn/parts/cloud_view.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/numbers.h"

namespace eigenface::ui {

void CloudView::draw(QPainter& painter) const {
  draw_axes(painter);
  painter.setClipRect(plot_area());
  const QPointF origin = to_pixel(overlay_.origin);
  const double unit = to_screen().m11();
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(colours().muted, 1, Qt::DotLine));
  painter.drawEllipse(origin, unit, unit);
  for (const CloudOverlay::Arrow& arrow : overlay_.arrows) {
    const QPointF reach = QPointF(arrow.vector.x, -arrow.vector.y) * width() /
                          std::max(1e-9, std::hypot(arrow.vector.x, arrow.vector.y));
    painter.setPen(arrow.ink == Ink::Text ? QPen(colours().muted, 1.2)
                                          : QPen(colours().ink(arrow.ink), 1.2, Qt::DashLine));
    painter.drawLine(origin - reach, origin + reach);
  }
  draw_points(painter);
  // The first arrow lies on top.
  std::for_each(overlay_.arrows.rbegin(), overlay_.arrows.rend(),
                [&](const CloudOverlay::Arrow& arrow) { draw_arrow(painter, arrow); });
  if (overlay_.turnable) {
    painter.setPen(QPen(colours().text, 2.5));
    painter.setBrush(colours().surface);
    for (const QPointF end : {handle(), 2 * origin - handle()}) painter.drawEllipse(end, 8, 8);
  }
}

void CloudView::draw_axes(QPainter& painter) const {
  const QRectF area = plot_area();
  const double line = fontMetrics().height();
  const auto rule = [&](int value, const QLineF& across, const QRectF& label, Qt::Alignment side) {
    painter.setPen(value == 0 ? colours().border : colours().sunken);
    painter.drawLine(across);
    painter.setPen(colours().muted);
    painter.drawText(label, side, whole(value));
  };
  for (int value = -20; value <= 30; value += 2) {
    const QPointF at = to_pixel({1.0 * value, 1.0 * value});
    if (at.x() >= area.left() && at.x() <= area.right() - line / 2) {
      rule(value, {at.x(), area.top(), at.x(), area.bottom()},
           {at.x() - line, area.bottom() + 2, 2 * line, line}, Qt::AlignCenter);
    }
    if (at.y() >= area.top() + line / 2 && at.y() <= area.bottom()) {
      rule(value, {area.left(), at.y(), area.right(), at.y()},
           {0, at.y() - line / 2, area.left() - 5, line}, Qt::AlignRight);
    }
  }
  painter.drawText(QRectF(area.left(), height() - line, area.width(), line), Qt::AlignCenter,
                   tr("Skill (points)"));
  painter.save();
  painter.rotate(-90);
  painter.drawText(QRectF(-area.bottom(), 0, area.height(), line), Qt::AlignCenter,
                   tr("Enjoyment (points)"));
  painter.restore();
}

void CloudView::draw_points(QPainter& painter) const {
  for (std::size_t i = 0; i < std::min(cloud_.size(), overlay_.rebuilt.size()); ++i) {
    painter.setPen(QPen(colours().ink(Ink::Orange), 2));
    painter.drawLine(to_pixel(cloud_[i]), to_pixel(overlay_.rebuilt[i]));
  }
  painter.setPen(QPen(colours().surface, 1));
  painter.setBrush(colours().muted);
  for (const Point point : cloud_) painter.drawEllipse(to_pixel(point), 6.5, 6.5);
  painter.setBrush(colours().ink(Ink::Blue));
  for (const Point point : overlay_.rebuilt) painter.drawEllipse(to_pixel(point), 4.2, 4.2);
  if (hasFocus()) {
    painter.setPen(QPen(colours().accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(to_pixel(cloud_[current_]), 9, 9);
  }
}

void CloudView::draw_arrow(QPainter& painter, const CloudOverlay::Arrow& arrow) const {
  const QLineF shaft(to_pixel(overlay_.origin), to_pixel({overlay_.origin.x + arrow.vector.x,
                                                          overlay_.origin.y + arrow.vector.y}));
  const auto from_tip = [&](double length, double turn) {
    return shaft.p2() + QLineF::fromPolar(length, shaft.angle() + turn).p2();
  };
  const QColor colour = colours().ink(arrow.ink);
  painter.setPen(QPen(colour, 3.5, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(shaft.p1(), from_tip(9, 180));
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({shaft.p2(), from_tip(15, 155), from_tip(15, -155)}));

  const Formula label = typeset(arrow.label, 1.5 * fontInfo().pixelSize());
  painter.save();
  painter.translate(from_tip(label.ascent + label.width / 3, arrow.ink == Ink::Text ? 80 : -80) +
                    QPointF(-label.width / 2, label.descent));
  painter.setOpacity(0.8);
  painter.setBrush(colours().surface);
  painter.drawRoundedRect(QRectF(-2, -label.ascent, label.width + 4, label.ascent + label.descent),
                          4, 4);
  painter.setOpacity(1);
  label.paint(painter);
  painter.restore();
}

}  // namespace eigenface::ui
