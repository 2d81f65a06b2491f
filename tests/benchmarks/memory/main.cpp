// Prints what the window needs for a folder of large photos, through 25 edits and a save.
//
//     memory_benchmark [FOLDER]      Without one, it draws 100 grainy photos of 12 megapixels.

#include <QApplication>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QThread>
#include <cstdio>
#include <fstream>

#include "core/base/random.h"
#include "core/generator/generator.h"
#include "ui/shell/main_window.h"

namespace eigenface {
namespace {

void draw_photos(const QString& folder) {
  const FaceSet faces = generate_faces({.people = 20, .images = 5, .size = {200, 150}});
  parallel_for(faces.size(), Job{.threads = 2}, [&](int i) {
    const FaceImage& face = faces.images[i];
    const QImage small(face.original->pixels.data(), 200, 150, 200, QImage::Format_Grayscale8);
    // Grain that outlasts a reduction makes them as hard to compress as real photos.
    QImage photo = small.scaled(1000, 750, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_Grayscale8);
    Random random(i);
    for (uchar& level : std::span(photo.bits(), photo.sizeInBytes()))
      level = level * 15 / 16 + random.below(16);
    const QString file = folder + '/' + QString::fromStdString(face.name).replace(".png", ".jpg");
    QDir().mkpath(QFileInfo(file).path());
    if (!photo.scaled(4000, 3000).save(file)) throw std::runtime_error("No photo can be written.");
  });
}

/// A line of the kernel's account of this process, such as "VmRSS:".
double megabytes(const std::string& name) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != name) continue;
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

void finish_work(ui::Document& document) {
  while (!document.tasks().is_idle()) {
    QApplication::processEvents();
    QThread::msleep(5);
  }
}

void measure(const QString& photos, const QString& project) {
  ui::MainWindow window;
  window.show();
  ui::Document& document = window.document();
  window.storage().open(photos);
  finish_work(document);
  if (!document.model()) throw std::runtime_error("The photos were not trained.");
  const int count = document.project().faces.size();
  const double opened = megabytes("VmRSS:");
  for (int edit = 0; edit < 25; ++edit) {
    if (edit % 2 == 0) {
      document.edit("Rename",
                    with_person_renamed(document.edited(), people_of(document.edited()).back(),
                                        "Name " + std::to_string(edit)));
    } else {
      document.edit("Hold out", with_held_out(document.edited(), std::vector{edit % count}, true));
    }
    finish_work(document);
  }
  const double edited = megabytes("VmRSS:");
  window.storage().save(project, ui::Storage::IfChanged::Refuse);
  finish_work(document);
  std::puts("| Photos | Project (MB) | Opened (MB) | After 25 edits (MB) | Growth | Peak (MB) |");
  std::puts("|--:|--:|--:|--:|--:|--:|");
  std::printf("| %d | %.0f | %.0f | %.0f | %.0f%% | %.0f |\n", count,
              static_cast<double>(QFileInfo(project).size()) / 1e6, opened, edited,
              100 * (edited / opened - 1), megabytes("VmHWM:"));
}

}  // namespace
}  // namespace eigenface

int main(int argc, char** argv) try {
  // The user's own settings and recovery files play no part.
  const QTemporaryDir home;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  const QString photos = argc > 1 ? QString(argv[1]) : home.filePath("photos");
  if (argc == 1) eigenface::draw_photos(photos);
  eigenface::measure(photos, home.filePath("photos.eflab"));
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
