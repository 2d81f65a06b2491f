#pragma once

#include <QColor>
#include <QPolygonF>

#include "ui/charts/chart.h"
#include "ui/charts/scale.h"

class QPainter;

namespace eigenface::ui {

QColor faded(QColor colour, double opacity);

/// In the units of x.
double bar_width(const Series& series);

/// Draws one series of a chart as a line, points or bars.
class SeriesPainter {
 public:
  SeriesPainter(QPainter& painter, const Series& series, const Colours& scheme, double zoom);

  /// A value that its axis cannot show leaves a gap.
  void paint(const Scale& x, const Scale& y) const;
  /// A piece of it, for the legend.
  void paint_sample(const QRectF& box) const;

 private:
  bool is_joined() const { return series_.style < Series::Style::Bars; }
  void paint_bars(const Scale& x, const Scale& y) const;
  void paint_line(const QPolygonF& points) const;
  void paint_points(const QPolygonF& points) const;

  QPainter& painter_;
  const Series& series_;
  QColor colour_;
  double zoom_;
};

}  // namespace eigenface::ui
