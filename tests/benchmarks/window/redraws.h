#pragma once

#include <QString>
#include <vector>

#include "ui/window/main_window.h"

class QAbstractSlider;

namespace eigenface::benchmark {

/// The time that the window's thread takes from a control's step to the end of the painting.
struct Redraws {
  QString control;
  double median_ms = 0;
  double slowest_ms = 0;
};

void wait_until_idle(ui::MainWindow& window);

/// Drags a slider or a scroll bar by `stride` at a time, turning at its ends, and puts it back.
Redraws time_drag(ui::MainWindow& window, QAbstractSlider& slider, int stride);

/// Drags every slider of the current page, also on the further steps behind a Next button.
std::vector<Redraws> time_own_sliders(ui::MainWindow& window);

}  // namespace eigenface::benchmark
