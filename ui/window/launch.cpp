#include "ui/window/launch.h"

#include <QFileInfo>

#include "ui/document/text.h"
#include "ui/window/file_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

namespace eigenface::ui {

namespace {

QString first_source() {
  for (const QString& recent : FileMenu::recent_sources()) {
    if (QFileInfo::exists(recent) && is_project_file(to_path(recent))) return recent;
  }
  return QFileInfo::exists(to_qstring(att_download().destination)) ? "att" : "builtin";
}

}  // namespace

void launch(MainWindow& window, const QString& source, const RecipeOptions& recipe,
            const SourceOptions& options) {
  QObject::connect(
      &window.storage(), &Storage::opened, &window,
      [&window] { window.findChild<Notices*>()->greet(); }, Qt::SingleShotConnection);
  window.storage().open(source.isEmpty() ? first_source() : source, recipe, options);
}

}  // namespace eigenface::ui
