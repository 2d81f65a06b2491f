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
  const auto fall_back = [&window] {
    when_opened(window, [&window, explanation = window.banner().text()] {
      if (!explanation.isEmpty()) window.banner().show_notice(Tone::Error, explanation);
    });
    window.storage().open("builtin");
  };
  const auto on_failure = QObject::connect(&window.storage(), &Storage::open_stopped, &window,
                                           fall_back, Qt::SingleShotConnection);
  when_opened(window, [on_failure] { QObject::disconnect(on_failure); });
}

}  // namespace

void launch(MainWindow& window, const QString& source, const RecipeOptions& recipe,
            const SourceOptions& options, bool names_preset) {
  when_opened(window, [&window] { window.findChild<Notices*>()->greet(); });
  const QString first = source.isEmpty() ? first_source() : source;
  if (source.isEmpty() && first != "builtin") fall_back_on_failure(window);
  window.show_page(source.isEmpty() && is_demo(first) ? "start" : "eigenfaces");
  window.storage().open(first, recipe, options, names_preset);
}

void when_opened(MainWindow& window, const std::function<void()>& act) {
  QObject::connect(&window.storage(), &Storage::opened, &window, act, Qt::SingleShotConnection);
}

void watch_when_opened(MainWindow& window, const VideoSource& source) {
  when_opened(window, [&window, source] {
    window.show_page("recognize");
    window.findChild<RecognizePage*>()->watch(source);
  });
}

}  // namespace eigenface::ui
