#include <QApplication>
#include <QScreen>
#include <QTemporaryDir>
#include <iostream>
#include <optional>

#include "app/window/window_arguments.h"
#include "app/window/write_figures.h"
#include "core/base/platform/process.h"
#include "core/project/split.h"
#include "ui/document/language.h"
#include "ui/shell/launch.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/split_card.h"

namespace {

/// Without one Qt would abort, with advice about plugins.
bool has_display() {
#ifdef Q_OS_LINUX
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return true;
#endif
}

/// The protocol's flags change the split of the project that the window starts on.
void split_when_opened(eigenface::ui::MainWindow& window, const eigenface::WindowArguments& given) {
  using namespace eigenface;
  ui::when_opened(window, [&window, &given] {
    const Project& project = window.document().edited();
    const Protocol protocol = given.protocol.applied_to(protocol_of(project));
    if (protocol != protocol_of(project))
      window.document().edit(ui::SplitCard::tr("Change the split"),
                             with_protocol(project, protocol));
    window.findChild<ui::SplitCard*>()->test_on(QString::fromStdString(given.request.test_source));
  });
}

}  // namespace

int main(int argc, char** argv) {
  using namespace eigenface;
  WindowArguments arguments;
  if (const auto exit_code = parse_window_arguments(start_program(argc, argv), arguments))
    return *exit_code;
  // Qt warns at each start if the session has no such folder, as in a container or under sudo.
  std::optional<QTemporaryDir> runtime;
  if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.emplace().path()));
  if (arguments.writes_figures()) qputenv("QT_QPA_PLATFORM", "offscreen");
  if (!has_display()) {
    std::cerr << "There is no display to open the window on. The program eigenface needs none.\n";
    return 1;
  }

  int qt_argc = 1;
  const QApplication application(qt_argc, argv);
  QApplication::setOrganizationName("eigenface-lab");
  QApplication::setApplicationName("eigenface-lab");
  QApplication::setDesktopFileName("eigenface-lab");
  ui::install_language(arguments.language.empty() ? ui::preferred_language()
                                                  : QString::fromStdString(arguments.language));

  if (arguments.writes_figures()) return write_figures(arguments);

  ui::MainWindow window(arguments.threads);
  split_when_opened(window, arguments);
  const SourceRequest& request = arguments.request;
  ui::launch(window, QString::fromStdString(request.source), request.recipe, request.reading,
             request.names_preset);
  if (arguments.camera) ui::watch_when_opened(window, *arguments.camera);
  // On a projector the window, with its title bar, would reach past the bottom of the screen.
  if (window.height() >= window.screen()->availableSize().height())
    window.setWindowState(window.windowState() | Qt::WindowMaximized);
  window.show();
  return QApplication::exec();
}
