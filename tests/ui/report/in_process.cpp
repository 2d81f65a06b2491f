#include <wordexp.h>

#include <QApplication>
#include <iostream>
#include <sstream>

#include "app/window/window_arguments.h"
#include "app/window/write_figures.h"
#include "tests/ui/report/shell.h"
#include "ui/document/language.h"

namespace eigenface::test {
namespace {

std::vector<std::string> shell_words(const QString& command) {
  wordexp_t found{};
  if (wordexp(command.toUtf8().constData(), &found, WRDE_NOCMD) != 0)
    throw std::runtime_error("Bad quotes.");
  std::vector<std::string> words(found.we_wordv, found.we_wordv + found.we_wordc);
  wordfree(&found);
  return words;
}

int run_lab(const std::vector<std::string>& words) {
  WindowArguments arguments;
  if (const auto exit_code = parse_window_arguments(words, arguments)) return *exit_code;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  int argc = 1;
  char name[] = "test";
  char* argv[] = {name, nullptr};
  const QApplication application(argc, argv);
  ui::install_language("en");
  return write_figures(arguments);
}

}  // namespace

ShellRun run_in_process(const QString& arguments, const std::filesystem::path& folder) {
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder);
  qputenv("XDG_RUNTIME_DIR", folder.c_str());
  const std::vector<std::string> words = shell_words("eigenface-lab " + arguments);
  const std::ostringstream out;
  const std::ostringstream err;
  std::streambuf* const usual_out = std::cout.rdbuf(out.rdbuf());
  std::streambuf* const usual_err = std::cerr.rdbuf(err.rdbuf());
  const int code = run_lab(words);
  std::cout.rdbuf(usual_out);
  std::cerr.rdbuf(usual_err);
  std::filesystem::current_path(before);
  return {code, out.str(), err.str()};
}

}  // namespace eigenface::test
