#include "ui/charts/series_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSet>
#include <algorithm>
#include <cmath>

namespace eigenface::ui {

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

double bar_width(const Series& series) {
  return 0.85 * (series.x.size() > 1 ? std::abs(series.x[1] - series.x[0]) : 1);
}

SeriesPainter::SeriesPainter(QPainter& painter, const Series& series, const Colours& scheme,
                             double zoom)
    : painter_(painter),
      series_(series),
      colour_(faded(scheme.ink(series.ink), series.opacity)),
      zoom_(zoom) {}

void SeriesPainter::paint(const Scale& x, const Scale& y) const {
  if (series_.style == Series::Style::Bars) return paint_bars(x, y);
  QPolygonF line;
  QPolygonF points;
  // Of thousands of points, most would land on a pixel that another has taken.
  QSet<QPoint> taken;
  for (std::size_t i = 0; i < std::min(series_.x.size(), series_.y.size()); ++i) {
    if (!x.can_show(series_.x[i]) || !y.can_show(series_.y[i])) {
      paint_line(std::exchange(line, {}));
      continue;
    }
    const QPointF at(x.to_pixel(series_.x[i]), y.to_pixel(series_.y[i]));
    if (line.isEmpty() || (at - line.back()).manhattanLength() > 0.3) line << at;
    if (!x.contains(series_.x[i]) || !y.contains(series_.y[i]) || taken.contains(at.toPoint()))
      continue;
    taken.insert(at.toPoint());
    points << at;
  }
  paint_line(line);
  paint_points(points);
}

void SeriesPainter::paint_sample(const QRectF& box) const {
  const QPointF centre = box.center();
  if (series_.style == Series::Style::Bars)
    return painter_.fillRect(box - QMarginsF(3, 3, 3, 3) * zoom_, colour_);
  paint_line(QPolygonF{QPointF(box.left(), centre.y()), QPointF(box.right(), centre.y())});
  paint_points(QPolygonF{centre});
}

void SeriesPainter::paint_bars(const Scale& x, const Scale& y) const {
  const double half = bar_width(series_) / 2;
  for (std::size_t i = 0; i < std::min(series_.x.size(), series_.y.size()); ++i) {
    if (!x.can_show(series_.x[i]) || !y.can_show(series_.y[i])) continue;
    const QRectF bar(QPointF(x.pixel_within(series_.x[i] - half), y.pixel_within(series_.y[i])),
                     QPointF(x.pixel_within(series_.x[i] + half), y.pixel_within(0)));
    if (bar.height() != 0) painter_.fillRect(bar.normalized(), colour_);
  }
}

void SeriesPainter::paint_line(const QPolygonF& points) const {
  if (!is_joined()) return;
  const bool dashed = series_.style == Series::Style::Dashed;
  painter_.setPen(QPen(colour_, (series_.size > 0 ? series_.size : 2) * zoom_,
                       dashed ? Qt::DashLine : Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
  if (dashed || series_.opacity < 1 || painter_.paintEngine()->type() != QPaintEngine::Raster)
    return painter_.drawPolyline(points);
  // In pixels, a wide curve is drawn several times quicker piece by piece than as one path.
  for (qsizetype i = 1; i < points.size(); ++i) painter_.drawLine(points[i - 1], points[i]);
}

void SeriesPainter::paint_points(const QPolygonF& points) const {
  using enum Series::Style;
  if (series_.style == Line || series_.style == Dashed) return;
  const double radius = (series_.size > 0 && !is_joined() ? series_.size : 6) * zoom_ / 2;
  const bool hollow = series_.style == Rings || series_.style == Crosses;
  painter_.setPen(hollow ? QPen(colour_, 1.5 * zoom_) : QPen(Qt::NoPen));
  painter_.setBrush(hollow ? QBrush() : QBrush(colour_));
  for (const QPointF& at : points) {
    if (series_.style != Crosses) {
      painter_.drawEllipse(at, radius, radius);
      continue;
    }
    painter_.drawLine(at + QPointF(-radius, -radius), at + QPointF(radius, radius));
    painter_.drawLine(at + QPointF(-radius, radius), at + QPointF(radius, -radius));
  }
}

}  // namespace eigenface::ui
