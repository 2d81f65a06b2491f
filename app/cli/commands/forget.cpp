#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/project/enrolment.h"

namespace eigenface::cli {

void run_forget(Parser& parser, Run& run) {
  std::string path, name;
  add_project_argument(parser, path);
  parser.add("--name", "NAME", name, checked_name, "The person")->required();
  parse(parser, run, R"(Example:
  eigenface forget friends.eflab --name "Person 1")");

  const auto remove_person = [&](Project project) {
    return forget(std::move(project), name, run.finder, run.job);
  };
  const auto [project, summary] = edit_project(path, {}, remove_person, run.job);
  run.text = "Forgot " + printable(name) + ".\n\n";
  report_project(project, path, run);
  run.console.warn(summary.notes);
}

}  // namespace eigenface::cli
