// Times each step of dragging every slider and scroll bar of every page, painting included.
//
//     window_benchmark SOURCE     or     window_benchmark --generated IMAGES

#include <QAbstractSlider>
#include <QApplication>
#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/sources/generator.h"
#include "ui/widgets/page.h"
#include "ui/window/main_window.h"

namespace {

using namespace eigenface;

constexpr int kSteps = 100;

void settle(ui::MainWindow& window) {
  QApplication::processEvents();
  while (!window.document().tasks().is_idle()) {
    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }
}

/// Of this thread, so that other programs on the machine do not count.
double processor_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// Sweeps the whole range, so each step of a long list shows only new thumbnails.
void time_drag(const ui::Page& page, QAbstractSlider& slider) {
  const int start = slider.value();
  const double range = slider.maximum() - slider.minimum();
  std::vector<double> times;
  for (int step = 1; step <= kSteps; ++step) {
    const int value = slider.minimum() + qRound(range * step / kSteps);
    if (value == slider.value()) continue;
    const double before = processor_milliseconds();
    slider.setValue(value);
    // Once for plots that redraw themselves later, and once to paint.
    QApplication::processEvents();
    QApplication::processEvents();
    times.push_back(processor_milliseconds() - before);
  }
  slider.setValue(start);
  std::ranges::sort(times);
  const QString name = slider.inherits("QScrollBar")
                           ? "Scrolling " + slider.parentWidget()->parentWidget()->accessibleName()
                           : slider.accessibleName();
  std::printf("| %s | %s | %.1f | %.1f |\n", qPrintable(page.title()), qPrintable(name),
              times[times.size() / 2], times[times.size() * 95 / 100]);
}

}  // namespace

int main(int argc, char** argv) {
  const QTemporaryDir settings;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
  const QApplication application(argc, argv);
  const QStringList arguments = QApplication::arguments();
  ui::MainWindow window;
  window.show();
  if (arguments.value(1) == "--generated") {
    window.document().reset(
        {generate_faces({arguments.value(2).toInt() / 10, 10, {94, 125}}), {.components = 150}});
  } else {
    window.storage().open(arguments.value(1, "builtin"));
  }
  settle(window);
  if (!window.document().model()) {
    std::fputs("Nothing was trained. Give a SOURCE, or --generated IMAGES.\n", stderr);
    return 1;
  }

  std::puts("| Page | Control | Median (ms) | 95th percentile (ms) |\n|---|---|---|---|");
  for (const ui::Page* page : window.pages()) {
    window.show_page(page->id());
    settle(window);
    for (QAbstractSlider* slider : window.findChildren<QAbstractSlider*>()) {
      if (!slider->isVisible() || slider->maximum() == slider->minimum()) continue;
      time_drag(*page, *slider);
      settle(window);
    }
  }
}
