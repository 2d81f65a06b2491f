#include "ui/shell/launch.h"

#include <QFileInfo>

#include "ui/document/text.h"
#include "ui/pages/recognize/recognize_page.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notices.h"
#include "ui/widgets/banner.h"

namespace eigenface::ui {

namespace {

QString first_source() {
  for (const QString& recent : FileMenu::recent_sources()) {
    if (QFileInfo::exists(recent) && is_project_file(to_path(recent))) return recent;
  }
  return QFileInfo::exists(to_qstring(att_download().destination)) ? "att" : "builtin";
}

/// Shows the built-in faces under the explanation of why the remembered ones did not open.
void fall_back_on_failure(MainWindow& window) {
  Storage* storage = &window.storage();
  auto* watch = new QObject(&window);
  QObject::connect(storage, &Storage::open_stopped, watch, [watch, storage, &window] {
    storage->disconnect(watch);
    const QString explanation = window.banner().text();
    QObject::connect(
        storage, &Storage::opened, watch,
        [&window, explanation] {
          if (!explanation.isEmpty()) window.banner().show_notice(Tone::Error, explanation);
        },
        Qt::SingleShotConnection);
    storage->open("builtin");
  });
  QObject::connect(storage, &Storage::opened, watch, [watch] { watch->deleteLater(); });
}

}  // namespace

void launch(MainWindow& window, const QString& source, const RecipeOptions& recipe,
            const SourceOptions& options, bool names_preset) {
  QObject::connect(
      &window.storage(), &Storage::opened, &window,
      [&window] { window.findChild<Notices*>()->greet(); }, Qt::SingleShotConnection);
  const QString first = source.isEmpty() ? first_source() : source;
  if (source.isEmpty() && first != "builtin") fall_back_on_failure(window);
  window.show_page(source.isEmpty() && is_demo(first) ? "start" : "eigenfaces");
  window.storage().open(first, recipe, options, names_preset);
}

void watch_when_opened(MainWindow& window, const VideoSource& source) {
  const auto watch = [&window, source] {
    window.show_page("recognize");
    window.findChild<RecognizePage*>()->watch(source);
  };
  QObject::connect(&window.storage(), &Storage::opened, &window, watch, Qt::SingleShotConnection);
}

}  // namespace eigenface::ui
