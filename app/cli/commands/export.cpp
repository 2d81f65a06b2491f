#include "core/exchange/export.h"

#include <fmt/format.h>

#include "app/cli/command.h"
#include "app/cli/layout.h"

namespace eigenface::cli {

void run_export(Parser& parser, Run& run) {
  using enum ExportFormat;
  const Choices<ExportFormat> formats{
      {"npz", Npz}, {"opencv", OpenCv}, {"csv", Csv}, {"png", Png}, {"data", Data}};
  std::string file, path;
  ExportFormat format = Npz;
  add_project_argument(parser, file);
  parser.add_choice("--format", format, formats, "What to write")->required();
  add_output_options(parser, run, "PATH", path, "Where to write it")->required();
  parse(parser, run, R"(Formats:
  npz     mean, components, explained_variance, projections, labels, image_shape,
          image_names, and scale if standardized
  opencv  a model for EigenFaceRecognizer: XML if PATH ends in .xml, otherwise YAML
  csv     each training image's weights
  png     a folder of the mean face and the eigenfaces; one montage if PATH ends in .png
  data    the data matrix and labels; PATH ends in .npz, .csv or .mat

Examples:
  eigenface export faces.eflab --format npz -o faces.npz
  eigenface export faces.eflab --format png -o pictures)");

  const Project project = open_trained_project(file, run);
  const auto files = export_project(project, format, path, run.output, run.job);
  run.json["components"] = project.model->recipe.components;
  for (const std::filesystem::path& written : files) run.json["files"].push_back(written.string());
  const std::string count = files.size() > 1 ? fmt::format("{} pictures to ", files.size()) : "";
  run.text = "Wrote " + count + printable(path) + '\n';
}

}  // namespace eigenface::cli
