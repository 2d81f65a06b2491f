#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/commands/common.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/images/codec.h"
#include "core/images/transform.h"
#include "core/project/exchange/output.h"
#include "core/recognition/recognizer.h"
#include "core/recognition/reconstruction.h"

namespace eigenface::cli {
namespace {

struct ReconstructArguments {
  std::string project;
  std::string image;
  std::optional<int> components;
  std::string output;
};

/// The picture's main face, as the model sees it.
GreyImage face_in(const std::string& path, const Model& model, Run& run) {
  std::vector<Recognition> found = Recognizer(model, run.finder).recognize(read_image(path));
  Recognition& main = found.front();
  if (main.face.empty()) throw Error(ErrorKind::Unsupported, path, main.explanation);
  if (found.size() > 1) run.console.warn("The picture shows several faces; the main one is used.");
  if (main.reframed) run.console.warn("The face was found, and framed like the mean face.");
  return std::move(main.face);
}

std::shared_ptr<const Basis> basis_with(int components, const Project& project, Run& run) {
  const Model& model = *project.model;
  if (components <= model.basis->count() || project.imported) return model.basis;
  if (model.basis->samples != std::ssize(model.gallery->entries)) {
    run.console.warn(
        "So many components need a new basis, which also learns from the pictures that "
        "--keep-space only projected.");
  }
  return train(project.faces, to_options(model.recipe), run.finder, run.job, components)
      .model.basis;
}

void run_reconstruct(const ReconstructArguments& given, Run& run) {
  const bool wants_picture = !given.output.empty();
  if (wants_picture) refuse_input_as_output(given.output, {given.project, given.image});
  const Project project = open_trained_project(given.project, run.job);
  if (wants_picture) refuse_input_as_output(given.output, inputs_of(project.faces));
  const GreyImage face = face_in(given.image, *project.model, run);
  const int asked = given.components.value_or(project.model->recipe.span());
  const Reconstruction rebuilt = reconstruct_face(*basis_with(asked, project, run), face, asked);
  if (rebuilt.components < asked) {
    run.console.warn(fmt::format("{} components were asked for, but {} is {}.", asked,
                                 project.imported ? "all that the imported model has" : "the rank",
                                 rebuilt.components));
  }

  run.json = {{"components", rebuilt.components},
              {"rmse", rebuilt.rmse},
              {"psnr", rebuilt.psnr ? Json(*rebuilt.psnr) : Json()}};
  Rows rows{{"Components", std::to_string(rebuilt.components)},
            {"RMSE", fmt::format("{:.4f} grey levels", rebuilt.rmse)},
            {"PSNR", rebuilt.psnr ? fmt::format("{:.2f} dB", *rebuilt.psnr) : "exact"}};
  if (wants_picture) {
    write_output(given.output, OutputKind::Png, encode_png(to_image(rebuilt.levels, face.size)));
    rows.push_back({"Picture", given.output});
  }
  run.text = tabulate(rows);
}

}  // namespace

Action define_reconstruct(CLI::App& parser) {
  describe_command(parser, "Rebuild a face from its weights, and measure the error", R"(Example:
  eigenface reconstruct faces.eflab me.jpg --components 50 -o rebuilt.png)");
  const auto given = std::make_shared<ReconstructArguments>();
  add_project_argument(parser, given->project);
  add_argument(parser, "IMAGE", given->image, "A picture");
  add_value_option(parser, "--components", "K",
                   "Use the first K; more than the project stores are computed anew",
                   [given](const std::string& text) { given->components = parse_count(text, 0); });
  add_output_option(parser, "PNG", given->output, "Save the rebuilt face");
  return [given](Run& run) { run_reconstruct(*given, run); };
}

}  // namespace eigenface::cli
