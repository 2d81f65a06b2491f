#include "app/window/window_arguments.h"

#include <CLI/CLI.hpp>

#include "app/arguments/arguments.h"
#include "core/base/error.h"

namespace eigenface {

namespace {

void add_figure_options(CLI::App& app, WindowArguments& arguments) {
  const auto add_path = [&app](const char* name, const char* form, const char* help,
                               std::string& path) {
    return add_value_option(app, name, form, help, [&path](const std::string& text) {
      if (text.empty()) throw Error(ErrorKind::BadOption, Message("The name is empty."));
      path = text;
    });
  };
  add_path("--export-figures", "FOLDER", "Write every figure as PNG, PDF and CSV, then exit",
           arguments.figures_folder)
      ->needs("SOURCE");
  add_path("--report", "HTML", "Write the figures as one web page, then exit", arguments.report)
      ->needs("SOURCE");
  add_protocol_options(app, arguments.protocol);
  add_path("--test", "SOURCE", "Train on all of the first source; test on this one",
           arguments.test_source)
      ->excludes("--protocol");
}

}  // namespace

std::optional<int> parse_window_arguments(int argc, char** argv, WindowArguments& arguments) {
  CLI::App app("See how PCA and eigenfaces work, on real faces.", "eigenface-lab");
  app.set_version_flag("--version", "eigenface-lab " EIGENFACE_VERSION);
  app.add_option(
         "SOURCE", arguments.source,
         "A folder, zip or list of faces, a project, att or builtin (default: the last project)")
      ->type_name("");
  add_value_option(app, "--threads", "N", "Use at most this many threads",
                   [&](const std::string& text) { arguments.threads = parse_count(text, 1); });
  add_value_option(app, "--camera", "INDEX|VIDEO", "Recognise live, from a camera or a video file",
                   [&](const std::string& text) { arguments.camera = parse_video_source(text); });
  app.add_option("--language", arguments.language, "The window's language (default: the locale's)")
      ->check(CLI::IsMember({"en", "zh_CN"}));
  add_figure_options(app, arguments);
  add_source_options(app, arguments.source_options);
  add_recipe_options(app, arguments.recipe);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!arguments.test_source.empty()) arguments.protocol.kind = Protocol::Kind::HeldOut;
  return {};
}

}  // namespace eigenface
