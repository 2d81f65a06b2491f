#pragma once

#include <QString>
#include <vector>

#include "ui/shell/main_window.h"

class QAbstractSlider;

namespace eigenface::benchmark {

/// The processor time of the window's thread from a control's step to the end of the painting.
/// Other programs on the machine do not count, and nor does background work.
struct Redraws {
  QString control;
  double median_ms = 0;
  double slow_ms = 0;  ///< The 95th percentile.
};

void wait_until_idle(ui::MainWindow& window);

/// Drags a slider or a scroll bar by `stride` at a time, turning at its ends, and puts it back.
Redraws time_drag(ui::MainWindow& window, QAbstractSlider& slider, int stride);

/// Drags every slider of the current page, and every picture of a lesson that follows the pointer,
/// also on the further steps behind a Next button.
std::vector<Redraws> time_own_controls(ui::MainWindow& window);

}  // namespace eigenface::benchmark
