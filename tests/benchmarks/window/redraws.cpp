#include "tests/benchmarks/window/redraws.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPointer>
#include <QSlider>
#include <QThread>
#include <algorithm>
#include <ctime>
#include <functional>

#include "ui/widgets/page.h"

namespace eigenface::benchmark {

namespace {

constexpr int kSteps = 40;
constexpr int kMostViews = 200;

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

Redraws time_steps(const QString& control, const std::function<void(int)>& take_step) {
  std::vector<double> times;
  for (int step = 0; step < kSteps; ++step) {
    const double before = processor_ms();
    take_step(step);
    finish_painting();
    times.push_back(processor_ms() - before);
  }
  std::ranges::sort(times);
  return {control, times[kSteps / 2], times[kSteps * 95 / 100 - 1]};
}

/// Guarded, since a drag may delete some of them.
std::vector<QPointer<QWidget>> widgets_of(const QWidget& page) {
  const QList<QWidget*> all = page.findChildren<QWidget*>();
  return {all.begin(), all.end()};
}

bool follows_pointer(const QWidget* widget) {
  return widget->inherits("eigenface::ui::SceneView") ||
         widget->inherits("eigenface::ui::MarkedPicture");
}

/// Drags the pointer round the middle of a picture.
Redraws time_pointer(ui::MainWindow& window, QWidget& picture) {
  const auto send = [&](QEvent::Type type, int step) {
    const QPointF at =
        picture.rect().center() + QLineF::fromPolar(picture.height() / 5.0, 9 * step).p2();
    QMouseEvent event(type, at, picture.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(&picture, &event);
  };
  send(QEvent::MouseButtonPress, -1);
  const Redraws redraws =
      time_steps(picture.accessibleName(), [&](int step) { send(QEvent::MouseMove, step); });
  send(QEvent::MouseButtonRelease, kSteps - 1);
  wait_until_idle(window);
  return redraws;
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
  slider.setSliderDown(true);
  const Redraws redraws = time_steps(slider.accessibleName(), [&](int) {
    if (slider.value() + stride > slider.maximum() || slider.value() + stride < slider.minimum())
      stride = -stride;
    slider.setSliderPosition(slider.value() + stride);
  });
  slider.setSliderPosition(start);
  slider.setSliderDown(false);
  wait_until_idle(window);
  return redraws;
}

std::vector<Redraws> time_own_controls(ui::MainWindow& window) {
  const ui::Page& page = *window.current_page();
  const auto* step_title = page.findChild<QLabel*>("step_title");
  if (auto* unfold = page.findChild<QAbstractButton*>("show_damage")) unfold->click();
  std::vector<Redraws> all;
  for (int view = 0; view < kMostViews; ++view) {
    for (const QPointer<QWidget>& widget : widgets_of(page)) {
      if (!is_usable(widget)) continue;
      auto* slider = qobject_cast<QSlider*>(widget);
      if (const int range = slider ? slider->maximum() - slider->minimum() : 0; range > 0) {
        all.push_back(time_drag(window, *slider, std::max(1, range / kSteps)));
      } else if (follows_pointer(widget)) {
        all.push_back(time_pointer(window, *widget));
      } else {
        continue;
      }
      if (step_title) all.back().control.prepend(step_title->text() + ": ");
    }
    auto* next = page.findChild<QAbstractButton*>("next");
    if (!is_usable(next)) break;
    next->click();
    wait_until_idle(window);
  }
  return all;
}

}  // namespace eigenface::benchmark
