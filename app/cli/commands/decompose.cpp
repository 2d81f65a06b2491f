#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/base/unicode.h"
#include "core/decomposition/decomposition.h"
#include "core/exchange/npz_writer.h"
#include "core/exchange/opening.h"
#include "core/images/codec.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "core/recognition/plan.h"
#include "core/recognition/samples.h"

namespace eigenface::cli {
namespace {

/// A project's faces are prepared as its model sees them, unless a flag says otherwise.
RecipeOptions preparation_for(const Project& project, const RecipeOptions& given) {
  if (!project.model) return given;
  const Recipe& own = project.model->recipe;
  return overridden({.size = own.size, .crop = own.crop, .light = own.light, .color = own.color},
                    given, false);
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

std::string decomposition_arrays(const Decomposition& parts, Size size, const Samples& samples) {
  std::vector<std::string> people, names;
  for (const GalleryEntry& image : samples.entries) {
    people.push_back(image.person);
    names.push_back(shared_path(image.name));
  }
  NpzWriter npz;
  npz.add("mean", parts.mean.empty() ? std::vector<double>(parts.components.columns())
                                     : interleaved<double>(parts.mean, size));
  npz.add_pictures("components", parts.components, size);
  if (!parts.eigenvalues.empty()) npz.add("explained_variance", parts.eigenvalues);
  npz.add("projections", parts.weights);
  npz.add("labels", people);
  npz.add("image_names", names);
  return npz.finish();
}

/// Each component, then their montage. Parts that are only ever added are drawn light on black, and
/// others about middle grey.
std::vector<Image> component_pictures(const Decomposition& parts, Size size) {
  constexpr std::size_t kMostTiles = 100;
  if (parts.components.empty()) {
    throw Error(ErrorKind::TooFewImages,
                Message("The images are all the same, so there is no component to draw."));
  }
  std::vector<Image> pictures;
  for (int k = 0; k < parts.components.rows(); ++k) {
    std::vector<float> levels(parts.components.row(k).begin(), parts.components.row(k).end());
    const float largest = std::ranges::max(levels);
    for (float& level : levels) level *= 255 / largest;
    pictures.push_back(parts.mean.empty() ? to_image(levels, size) : to_signed_image(levels, size));
  }
  const std::span tiles = std::span(pictures).first(std::min(pictures.size(), kMostTiles));
  pictures.push_back(montage(tiles, static_cast<int>(std::ceil(std::sqrt(tiles.size())))));
  return pictures;
}

std::vector<std::string> names_in_folder(int components) {
  std::vector<std::string> names;
  for (int k = 1; k <= components; ++k) names.push_back(fmt::format("component_{:03}.png", k));
  names.insert(names.end(), {"montage.png", "components.npz"});
  return names;
}

void write_parts_folder(const Decomposition& parts, Size size, const Samples& samples,
                        const std::filesystem::path& folder, Run& run) {
  const std::vector<Image> pictures = component_pictures(parts, size);
  std::vector<OutputFile> files;
  for (const std::string& name : names_in_folder(parts.components.rows())) {
    files.push_back({name, {}});
    run.json["files"].push_back((folder / name).string());
  }
  parallel_for(static_cast<int>(pictures.size()), run.job,
               [&](int i) { files[i].bytes = encode_png(pictures[i]); });
  files.back().bytes = decomposition_arrays(parts, size, samples);
  run.output.write_folder(folder, files, run.job);
}

}  // namespace

void run_decompose(Parser& parser, Run& run) {
  Choices<DecompositionMethod> methods;
  for (const DecompositionMethod& known : decomposition_methods())
    methods.emplace_back(known.word, known);
  DecompositionMethod method = methods.front().second;
  std::string source, path;
  SourceOptions reading;
  RecipeOptions recipe;
  DecompositionOptions options;
  add_source_argument(parser, source);
  parser.add_choice("--method", method, methods, "How (default pca)");
  parser.add("--components", "K", options.components, count_from(1),
             "Find K components (default 16)");
  parser.add("--seed", "N", options.seed, parse_seed,
             "The random start of NMF and ICA (default 0)");
  parser.add("--kernel-width", "SIGMA", options.kernel_width, parse_decimal,
             "Of kernel PCA (default: the root of the total variance)");
  parser.add("--size", "WxH", recipe.size, parse_size, "Bring the faces to this size");
  parser.add_choice("--crop", recipe.crop, choices<Crop>(),
                    "Find the face and align it by the eyes");
  parser.add_choice("--light", recipe.light, choices<Light>(), "Correct the light, as train does");
  add_output_options(
      parser, run, "PATH", path,
      "Save the arrays (*.npz), a montage (*.png), or a folder of both and each picture");
  add_source_options(parser, reading);
  parse(parser, run, R"(Example:
  eigenface decompose builtin --method nmf --components 16 -o parts)");

  require_option(!options.kernel_width || method.fit == decompose_kernel_pca,
                 Message("--kernel-width needs --method kernel-pca."));
  Project project = open_source(source, reading, run.job);
  run.output.protect(project.faces);
  const std::string ending = ascii_lower_case(std::filesystem::path(path).extension().string());
  const bool is_one_file = ending == ".npz" || ending == ".png";
  if (is_one_file) {
    run.output.check(path);
  } else if (!path.empty()) {
    refuse_other_name(path, {".npz", ".png"});
    run.output.check_folder(path,
                            names_in_folder(std::min(options.components, project.faces.size())));
  }
  const RecipeOptions preparation = preparation_for(project, recipe);
  const auto [size, samples] = prepare_set(std::move(project.faces), preparation, source, run);

  const Decomposition parts = method.fit(samples.pixels, options, run.job);
  Rows rows = report_decomposition(parts, method, options.components, size, run);
  if (is_one_file) {
    run.output.write(path, ending == ".npz" ? decomposition_arrays(parts, size, samples)
                                            : encode_png(component_pictures(parts, size).back()));
    run.json["files"].push_back(path);
  } else if (!path.empty()) {
    write_parts_folder(parts, size, samples, path, run);
  }
  if (!path.empty()) rows.push_back({"Saved", path});
  run.text = tabulate(rows);
}

}  // namespace eigenface::cli
