// Prints how long the window takes to redraw while its controls are dragged.
//
//     window_benchmark SOURCE

#include <QApplication>
#include <QScrollBar>
#include <QSlider>
#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>

#include "core/project/project_file.h"
#include "core/sources/generator.h"
#include "tests/benchmarks/window/redraws.h"
#include "ui/widgets/page.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::benchmark {

namespace {

constexpr double kFrameMs = 16;
constexpr int kWheelPixels = 120;

void print_row(const ui::MainWindow& window, const QString& control, const Redraws& redraws) {
  std::printf("| %s | %s | %.1f | %.1f | %s |\n", qUtf8Printable(window.current_page()->title()),
              qUtf8Printable(control), redraws.median_ms, redraws.slowest_ms,
              redraws.median_ms <= kFrameMs ? "yes" : "NO");
  std::fflush(stdout);
}

void time_scrolling(ui::MainWindow& window) {
  for (const auto* grid : window.current_page()->findChildren<ui::ThumbnailView*>()) {
    QScrollBar& bar = *grid->verticalScrollBar();
    if (!grid->isVisible() || bar.maximum() < kWheelPixels) continue;
    print_row(window, "scroll by a wheel step", time_drag(window, bar, kWheelPixels));
    print_row(window, "scroll by a screen",
              time_drag(window, bar, std::min(bar.pageStep(), bar.maximum())));
  }
}

/// The slowest, and any other that misses the frame.
void print_own_sliders(ui::MainWindow& window) {
  std::vector<Redraws> all = time_own_sliders(window);
  std::ranges::sort(all, std::greater{}, &Redraws::median_ms);
  for (std::size_t i = 0; i < all.size() && (i == 0 || all[i].median_ms > kFrameMs); ++i) {
    print_row(window,
              all[i].control + (i == 0 ? QString(" (slowest of %1)").arg(all.size()) : QString()),
              all[i]);
  }
}

void time_pages(const char* title, FaceSet faces, const RecipeOptions& options, bool own_sliders) {
  std::printf(
      "\n%s: %d images.\n\n| Page | Dragging | Median, ms | Slowest, ms | Median within 16 ms "
      "|\n|---|---|--:|--:|---|\n",
      title, faces.size());
  ui::MainWindow window;
  window.show();
  window.document().reset({hold_out_last(std::move(faces), 2), options});
  for (const ui::Page* page : window.pages()) {
    window.show_page(page->id());
    wait_until_idle(window);
    print_row(window, "k", time_drag(window, *window.findChild<QSlider*>("k_slider"), 2));
    if (page->id() == "faces") time_scrolling(window);
    if (own_sliders) print_own_sliders(window);
  }
}

}  // namespace

}  // namespace eigenface::benchmark

int main(int argc, char** argv) try {
  using namespace eigenface;
  if (argc != 2) {
    std::fputs("Usage: window_benchmark SOURCE\n", stderr);
    return 2;
  }
  // The user's own settings and recovery files play no part.
  const QTemporaryDir home;
  qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  FaceSet faces = open_source(argv[1]).faces;
  qputenv("XDG_DATA_HOME", home.path().toUtf8());
  const QApplication application(argc, argv);
  benchmark::time_pages("The source", std::move(faces), {}, true);
  benchmark::time_pages("Generated faces of 94x125", generate_faces({1300, 10, {94, 125}}),
                        {.components = 150}, false);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
