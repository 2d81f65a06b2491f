#include <memory>

#include "app/cli/commands/common.h"
#include "app/cli/commands/reports.h"
#include "core/project/project_file.h"

namespace eigenface::cli {

Action define_info(CLI::App& parser) {
  describe_command(parser, "Show a project's people, recipe, eigenvalues and error rates",
                   R"(Examples:
  eigenface info faces.eflab
  eigenface info faces.eflab --json)");
  const auto path = std::make_shared<std::string>();
  add_project_argument(parser, *path);
  return [path](Run& run) {
    const Project project = open_project(*path, run.job).project;
    report_project(project, *path, run);
    report_skipped(project.faces.skipped, run);
  };
}

}  // namespace eigenface::cli
