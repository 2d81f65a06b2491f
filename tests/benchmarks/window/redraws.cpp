#include "tests/benchmarks/window/redraws.h"

#include <QAbstractButton>
#include <QApplication>

#include <QSlider>
#include <QThread>
#include <algorithm>
#include <ctime>

#include "ui/widgets/page.h"

namespace eigenface::benchmark {

namespace {

constexpr int kSteps = 40;
constexpr int kMostViews = 100;

double processor_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// A plot queues its drawing, which in turn queues the painting.
void finish_painting() {
  for (int round = 0; round < 3; ++round) QApplication::processEvents();
}

bool is_usable(const QWidget* widget) {
  return widget && widget->isVisible() && widget->isEnabled();
}

}  // namespace

void wait_until_idle(ui::MainWindow& window) {
  do {
    QThread::msleep(5);
    finish_painting();
  } while (!window.document().tasks().is_idle());
}

Redraws time_drag(ui::MainWindow& window, QAbstractSlider& slider, int stride) {
  const int start = slider.value();
  std::vector<double> times;
  slider.setSliderDown(true);
  for (int step = 0; step < kSteps; ++step) {
    if (slider.value() + stride > slider.maximum() || slider.value() + stride < slider.minimum())
      stride = -stride;
    const double before = processor_ms();
    slider.setSliderPosition(slider.value() + stride);
    finish_painting();
    times.push_back(processor_ms() - before);
  }
  slider.setSliderPosition(start);
  slider.setSliderDown(false);
  wait_until_idle(window);
  std::ranges::sort(times);
  return {slider.accessibleName(), times[kSteps / 2], times[kSteps * 95 / 100 - 1]};
}

std::vector<Redraws> time_own_sliders(ui::MainWindow& window) {
  const ui::Page& page = *window.current_page();
  std::vector<Redraws> all;
  for (int view = 0; view < kMostViews; ++view) {
    for (QSlider* slider : page.findChildren<QSlider*>()) {
      const int range = slider->maximum() - slider->minimum();
      if (is_usable(slider) && range > 0)
        all.push_back(time_drag(window, *slider, std::max(1, range / kSteps)));
    }
    auto* next = page.findChild<QAbstractButton*>("next");
    if (!is_usable(next)) break;
    next->click();
    wait_until_idle(window);
  }
  return all;
}

}  // namespace eigenface::benchmark
