#include "ui/charts/series_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSet>
#include <algorithm>
#include <cmath>

namespace eigenface::ui {

namespace {

bool is_joined(const Series& series) { return series.style < Series::Style::Bars; }

void paint_line(QPainter& painter, const Series& series, QColor colour, double zoom,
                const QPolygonF& points) {
  if (!is_joined(series)) return;
  const bool dashed = series.style == Series::Style::Dashed;
  painter.setPen(QPen(colour, (series.size > 0 ? series.size : 2) * zoom,
                      dashed ? Qt::DashLine : Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
  if (dashed || series.opacity < 1 || painter.paintEngine()->type() != QPaintEngine::Raster)
    return painter.drawPolyline(points);
  // In pixels, a wide curve is drawn several times quicker piece by piece than as one path.
  for (qsizetype i = 1; i < points.size(); ++i) painter.drawLine(points[i - 1], points[i]);
}

void paint_points(QPainter& painter, const Series& series, QColor colour, double zoom,
                  const QPolygonF& points) {
  using enum Series::Style;
  if (series.style == Line || series.style == Dashed) return;
  const double radius = (series.size > 0 && !is_joined(series) ? series.size : 6) * zoom / 2;
  const bool hollow = series.style == Rings || series.style == Crosses;
  painter.setPen(hollow ? QPen(colour, 1.5 * zoom) : QPen(Qt::NoPen));
  painter.setBrush(hollow ? QBrush() : QBrush(colour));
  for (const QPointF& at : points) {
    if (series.style != Crosses) {
      painter.drawEllipse(at, radius, radius);
      continue;
    }
    painter.drawLine(at + QPointF(-radius, -radius), at + QPointF(radius, radius));
    painter.drawLine(at + QPointF(-radius, radius), at + QPointF(radius, -radius));
  }
}

}  // namespace

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

double bar_width(const Series& series) {
  return 0.85 * (series.x.size() > 1 ? std::abs(series.x[1] - series.x[0]) : 1);
}

void paint_series(QPainter& painter, const Series& series, const Colours& scheme, double zoom,
                  const Scale& x, const Scale& y) {
  const QColor colour = faded(scheme.ink(series.ink), series.opacity);
  QPolygonF line;
  QPolygonF points;
  // Of thousands of points, most would land on a pixel that another has taken.
  QSet<QPoint> taken;
  for (std::size_t i = 0; i < std::min(series.x.size(), series.y.size()); ++i) {
    const QPointF value(series.x[i], series.y[i]);
    if (!x.can_show(value.x()) || !y.can_show(value.y())) {
      paint_line(painter, series, colour, zoom, std::exchange(line, {}));
    } else if (series.style == Series::Style::Bars) {
      const double half = bar_width(series) / 2;
      const QRectF bar(QPointF(x.pixel_within(value.x() - half), y.pixel_within(value.y())),
                       QPointF(x.pixel_within(value.x() + half), y.pixel_within(0)));
      if (bar.height() != 0) painter.fillRect(bar.normalized(), colour);
    } else {
      const QPointF at(x.to_pixel(value.x()), y.to_pixel(value.y()));
      if (line.isEmpty() || (at - line.back()).manhattanLength() > 0.3) line << at;
      if (!x.contains(value.x()) || !y.contains(value.y()) || taken.contains(at.toPoint()))
        continue;
      taken.insert(at.toPoint());
      points << at;
    }
  }
  paint_line(painter, series, colour, zoom, line);
  paint_points(painter, series, colour, zoom, points);
}

void paint_sample(QPainter& painter, const Series& series, const Colours& scheme, double zoom,
                  const QRectF& box) {
  const QColor colour = faded(scheme.ink(series.ink), series.opacity);
  if (series.style == Series::Style::Bars)
    return painter.fillRect(box - QMarginsF(3, 3, 3, 3) * zoom, colour);
  const QPointF half(box.width() / 2, 0);
  paint_line(painter, series, colour, zoom, QPolygonF{box.center() - half, box.center() + half});
  paint_points(painter, series, colour, zoom, QPolygonF{box.center()});
}

}  // namespace eigenface::ui
