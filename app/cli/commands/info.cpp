#include "app/cli/commands/reports.h"
#include "core/project/project_file.h"

namespace eigenface::cli {

void run_info(Parser& parser, Run& run) {
  std::string path;
  add_project_argument(parser, path);
  parse(parser, run, R"(Examples:
  eigenface info faces.eflab
  eigenface info faces.eflab --json)");

  const Project project = open_project(path, run.job).project;
  report_project(project, path, run);
  report_skipped(project.faces.skipped, run);
}

}  // namespace eigenface::cli
