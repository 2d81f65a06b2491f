#include "app/cli/commands/reports.h"
#include "core/exchange/opencv_model.h"
#include "core/project/project_file.h"

namespace eigenface::cli {

void run_import(Parser& parser, Run& run) {
  std::string model, path;
  Size size;
  parser.add("OPENCV_MODEL", "", model, not_empty, "A YAML or XML file")->required();
  parser.add("--size", "WxH", size, parse_size, "Of the images that it was trained on")->required();
  add_output_options(parser, run, "PROJECT", path, "Where to save")->required();
  parse(parser, run, R"(Example:
  eigenface import eigenfaces.yml --size 92x112 -o imported.eflab)");

  run.output.check(path, {".eflab"});
  const auto [project, summary] = import_opencv_model(model, size, run.job);
  save_new_project(project, path, run.output, run.job);
  report_project(project, path, run);
  run.console.warn(summary.notes);
}

}  // namespace eigenface::cli
