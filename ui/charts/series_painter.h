#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/scale.h"

namespace eigenface::ui {

QColor faded(QColor colour, double opacity);

/// In the units of x.
double bar_width(const Series& series);

/// As a line, points or bars. A value that its axis cannot show leaves a gap.
void paint_series(QPainter& painter, const Series& series, const Colours& scheme, double zoom,
                  const Scale& x, const Scale& y);

/// A piece of it, for the legend.
void paint_sample(QPainter& painter, const Series& series, const Colours& scheme, double zoom,
                  const QRectF& box);

}  // namespace eigenface::ui
