#pragma once

#include <algorithm>

#include "ui/charts/chart.h"

namespace eigenface::ui {

/// Widens a scatter about the origin so that its legend hides no point.
inline Chart with_room_for_legend(Chart chart) {
  double low = 0;
  double high = 0;
  for (const Series& series : chart.series) {
    for (const double x : series.x) {
      low = std::min(low, x);
      high = std::max(high, x);
    }
  }
  if (chart.series.size() > 1 && high > low) chart.x.maximum = high + 0.5 * (high - low);
  return chart;
}

}  // namespace eigenface::ui
