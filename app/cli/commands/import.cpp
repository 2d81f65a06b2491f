#include "app/cli/commands/reports.h"
#include "core/exchange/opencv_import.h"
#include "core/output/output.h"
#include "core/project/project_file.h"

namespace eigenface::cli {

void run_import(Parser& parser, Run& run) {
  std::string model, path;
  Size size;
  Output output{"import"};
  parser.add("OPENCV_MODEL", "", model, not_empty, "A YAML or XML file")->required();
  parser.add("--size", "WxH", size, parse_size, "Of the images that it was trained on")->required();
  parser.add("-o,--output", "PROJECT", path, not_empty, "Where to save")->required();
  add_force_option(parser, output.force);
  parse(parser, run, R"(Example:
  eigenface import eigenfaces.yml --size 92x112 -o imported.eflab)");

  output.inputs = {model};
  output.check(path);
  refuse_other_name(path, {".eflab"});
  const auto [project, summary] = import_opencv_model(model, size, run.job);
  save_new_project(project, path, output, run.job);
  report_project(project, path, run);
  run.console.warn(summary.notes);
}

}  // namespace eigenface::cli
