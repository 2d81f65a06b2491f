#pragma once

#include <QProcess>
#include <QTextDocumentFragment>
#include <filesystem>
#include <string>

#include "core/base/files.h"
#include "ui/document/text.h"

namespace eigenface::test {

struct ShellRun {
  int code = 0;
  std::string out;
  std::string err;
};

/// Runs a command in `folder`, with eigenface-lab on the path and no display of any kind.
inline ShellRun run_in_shell(const QString& command, const std::filesystem::path& folder) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
    environment.remove(name);
  environment.insert("PATH", EIGENFACE_PROGRAM_FOLDER ":" + environment.value("PATH"));
  environment.insert("LC_ALL", "C.UTF-8");
  environment.insert("XDG_CONFIG_HOME", ui::to_qstring(folder / "config"));
  QProcess shell;
  shell.setProcessEnvironment(environment);
  shell.setWorkingDirectory(ui::to_qstring(folder));
  shell.start("sh", {"-c", command});
  shell.waitForFinished(-1);
  return {shell.exitCode(), shell.readAllStandardOutput().toStdString(),
          shell.readAllStandardError().toStdString()};
}

/// The same for `eigenface-lab ARGUMENTS` that write figures, without the time that the program
/// takes to start. Not while there is a window.
ShellRun run_in_process(const QString& arguments, const std::filesystem::path& folder);

/// The command that a report shows, as a reader would copy it.
inline QString command_in(const std::filesystem::path& report) {
  const QString html = QString::fromStdString(read_file(report));
  return QTextDocumentFragment::fromHtml(html.section("<pre>", 1).section("</pre>", 0, 0))
      .toPlainText();
}

}  // namespace eigenface::test
