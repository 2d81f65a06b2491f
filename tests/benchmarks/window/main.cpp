// Prints how long the window takes to redraw while its controls are dragged.
//
//     window_benchmark SOURCE     or     window_benchmark --generated IMAGES

#include <QApplication>
#include <QScrollBar>
#include <QSlider>
#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>

#include "core/exchange/opening.h"
#include "core/generator/generator.h"
#include "tests/benchmarks/window/redraws.h"
#include "ui/widgets/page.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::benchmark {

namespace {

constexpr double kFrameMs = 16;
constexpr int kWheelPixels = 120;

void print_row(const ui::MainWindow& window, const QString& control, const Redraws& redraws) {
  std::printf("| %s | %s | %.1f | %.1f | %s |\n", qUtf8Printable(window.current_page()->title()),
              qUtf8Printable(control), redraws.median_ms, redraws.slow_ms,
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
void print_own_controls(ui::MainWindow& window) {
  std::vector<Redraws> all = time_own_controls(window);
  std::ranges::sort(all, std::greater{}, &Redraws::median_ms);
  for (std::size_t i = 0; i < all.size() && (i == 0 || all[i].median_ms > kFrameMs); ++i) {
    print_row(window,
              all[i].control + (i == 0 ? QString(" (slowest of %1)").arg(all.size()) : QString()),
              all[i]);
  }
}

void time_pages(FaceSet faces, const RecipeOptions& options) {
  std::printf("Images: %d\n\n", faces.size());
  std::puts("| Page | Dragging | Median (ms) | 95th percentile (ms) | Median within 16 ms |");
  std::puts("|---|---|--:|--:|---|");
  ui::MainWindow window;
  window.show();
  window.document().reset({hold_out_last(std::move(faces), 2), options});
  for (const ui::Page* page : window.pages()) {
    window.show_page(page->id());
    wait_until_idle(window);
    print_row(window, "k", time_drag(window, *window.findChild<QSlider*>("k_slider"), 2));
    if (page->id() == "faces") time_scrolling(window);
    print_own_controls(window);
  }
}

}  // namespace

}  // namespace eigenface::benchmark

int main(int argc, char** argv) try {
  using namespace eigenface;
  const bool generated = argc == 3 && argv[1] == std::string_view("--generated");
  if (argc != 2 && !generated) {
    std::fputs("Give a SOURCE, or --generated IMAGES.\n", stderr);
    return 2;
  }
  FaceSet faces = generated ? generate_faces({std::stoi(argv[2]) / 10, 10, {94, 125}})
                            : open_source(argv[1]).faces;
  // The user's own settings and recovery files play no part.
  const QTemporaryDir home;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  benchmark::time_pages(std::move(faces),
                        generated ? RecipeOptions{.components = 150} : RecipeOptions{});
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
