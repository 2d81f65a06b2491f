#include <CLI/CLI.hpp>

#include "app/arguments/arguments.h"

namespace eigenface {

void add_source_options(CLI::App& app, SourceOptions& options) {
  app.add_option("--exclude", options.exclude, "Leave out files that match; may be repeated")
      ->type_name("GLOB")
      ->allow_extra_args(false);
}

}  // namespace eigenface
