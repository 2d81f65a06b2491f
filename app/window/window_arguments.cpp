#include "app/window/window_arguments.h"

#include <CLI/CLI.hpp>

#include "app/arguments/arguments.h"

namespace eigenface {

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
  add_source_options(app, arguments.source_options);
  add_recipe_options(app, arguments.recipe);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return {};
}

}  // namespace eigenface
