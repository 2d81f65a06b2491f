#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/decompose_output.h"
#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/output/output.h"
#include "core/project/project_file.h"
#include "core/recognition/plan.h"
#include "core/recognition/samples.h"

namespace eigenface::cli {
namespace {

/// A project's faces are prepared as its model sees them, unless a flag says otherwise.
RecipeOptions preparation_for(const Project& project, RecipeOptions given) {
  given.mirror = false;
  const RecipeOptions own = project.model ? to_options(project.model->recipe) : RecipeOptions{};
  return with_preset_applied(overridden(own, given, false));
}

std::pair<Size, Samples> prepare_set(FaceSet faces, const RecipeOptions& options,
                                     const std::string& source, Run& run) {
  const TrainingSummary reading{faces.skipped, faces.notes};
  Training set{std::move(faces), {}, reading};
  const std::vector<int> images =
      find_usable(set, options.crop.value_or(Crop::None), run.finder, run.job);
  report_skipped(set.summary.skipped, run);
  if (images.size() < 2) {
    throw Error(ErrorKind::TooFewImages, source,
                Message(fmt::format("Decomposing needs at least 2 usable images; it has {}.",
                                    images.size())));
  }
  const Recipe recipe = make_plan(options, set.faces, images, set.summary.notes).recipe;
  run.console.warn(set.summary.notes);
  return {recipe.size, make_samples(set.faces, images, recipe, run.job)};
}

Rows report_decomposition(const Decomposition& parts, const DecompositionMethod& method, int asked,
                          Size size, Run& run) {
  const int count = parts.components.rows();
  if (count < asked) {
    run.console.warn(
        fmt::format("{} components were asked for, but these images give only {}.", asked, count));
  }
  if (!parts.converged) {
    run.console.warn(fmt::format(
        "It had not settled after {} iterations. Try fewer components, or another --seed.",
        parts.iterations));
  }
  run.json.update({{"method", std::string(method.word)},
                   {"images", parts.weights.rows()},
                   {"width", size.width},
                   {"height", size.height},
                   {"components", count}});
  Rows rows{{"Method", method.label.text()},
            {"Images", fmt::format("{} of {}", parts.weights.rows(), to_string(size))},
            {"Components", std::to_string(count)}};
  if (parts.iterations > 0) {
    run.json.update({{"iterations", parts.iterations}, {"converged", parts.converged}});
    rows.push_back({"Iterations", std::to_string(parts.iterations)});
  }
  if (parts.rmse) {
    run.json["rmse"] = *parts.rmse;
    rows.push_back({"RMSE", fmt::format("{:.4f} grey levels", *parts.rmse)});
  }
  if (parts.kernel_width) {
    run.json["kernel_width"] = *parts.kernel_width;
    rows.push_back({"Kernel width", rounded(*parts.kernel_width)});
  }
  if (!parts.eigenvalues.empty() || !parts.rmse) {
    run.json["eigenvalues"] = parts.eigenvalues;
    std::vector<std::string> values;
    std::ranges::transform(parts.eigenvalues, std::back_inserter(values), rounded);
    rows.push_back({"Eigenvalues", first_few(values, 5)});
  }
  return rows;
}

}  // namespace

void run_decompose(Parser& parser, Run& run) {
  std::vector<std::pair<std::string, DecompositionMethod>> methods;
  for (const DecompositionMethod& known : decomposition_methods())
    methods.emplace_back(known.word, known);
  DecompositionMethod method = methods.front().second;
  std::string source, path;
  SourceOptions reading;
  RecipeOptions recipe;
  DecompositionOptions options;
  Output output{"decompose"};
  add_source_argument(parser, source);
  parser.add("--method", form_of(methods), method, one_of(methods), "How (default pca)");
  parser.add("--components", "K", options.components, count_from(1),
             "Find K components (default 16)");
  parser.add("--seed", "N", options.seed, parse_seed,
             "The random start of NMF and ICA (default 0)");
  parser.add("--kernel-width", "SIGMA", options.kernel_width, parse_decimal,
             "Of kernel PCA (default: the root of the total variance)");
  parser.add("--size", "WxH", recipe.size, parse_size, "Bring the faces to this size");
  parser.add("--crop", "none|face", recipe.crop, parse_choice<Crop>,
             "Find the face and align it by the eyes");
  parser.add("--light", "METHOD", recipe.light, parse_choice<Light>,
             "Correct the light, as train does");
  parser.add("-o,--output", "PATH", path, not_empty,
             "Save the arrays (*.npz), a montage (*.png), or a folder of both and each picture");
  add_force_option(parser, output.force);
  add_source_options(parser, reading);
  parse(parser, run, R"(Example:
  eigenface decompose builtin --method nmf --components 16 -o parts)");

  if (options.kernel_width && method.fit != decompose_kernel_pca) {
    throw Error(ErrorKind::BadOption, Message("--kernel-width needs --method kernel-pca."));
  }
  Project project = open_source(source, reading, run.job);
  output.inputs = {source};
  output.protect(project.faces);
  if (!path.empty())
    check_decomposition_output(path, output, std::min(options.components, project.faces.size()));
  const RecipeOptions preparation = preparation_for(project, recipe);
  const auto [size, samples] = prepare_set(std::move(project.faces), preparation, source, run);

  const Decomposition parts = method.fit(samples.pixels, options, run.job);
  Rows rows = report_decomposition(parts, method, options.components, size, run);
  if (!path.empty()) {
    run.json["files"] = write_decomposition(parts, size, samples.entries, path, output, run.job);
    rows.push_back({"Saved", path});
  }
  run.text = tabulate(rows);
}

}  // namespace eigenface::cli
