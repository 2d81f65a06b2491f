#include "app/cli/commands/reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/layout.h"
#include "core/project/heads.h"
#include "core/recognition/comparison.h"

namespace eigenface::cli {
namespace {

/// Adds the model's rows and fields, and returns the table of its first eigenvalues.
std::string report_model(const Project& project, Rows& rows, Json& json) {
  constexpr int kMostRows = 5;
  const Model& model = *project.model;
  const Recipe& recipe = model.recipe;
  const Basis& basis = *model.basis;
  json.update({{"width", recipe.size.width}, {"height", recipe.size.height}});
  rows.push_back({"Size", to_string(recipe.size)});

  json["components"] = recipe.components;
  for (int c = recipe.drop; c < recipe.span(); ++c) {
    json["eigenvalues"].push_back(basis.eigenvalues[c]);
    json["explained_variance_ratio"].push_back(basis.eigenvalues[c] / basis.total_variance);
  }
  json["total_variance"] = basis.total_variance;
  const double share = variance_share(basis, recipe.span()) - variance_share(basis, recipe.drop);
  rows.push_back({"Components",
                  fmt::format("{}, with {} of the variance", recipe.components, percent(share))});

  json["recipe"] = recipe_json(recipe, project.options.preset);
  rows.push_back({"Recipe", recipe_line(recipe, project.options.preset)});

  const auto [match, residual] = model.thresholds();
  json["thresholds"] = thresholds_json(model.thresholds());
  rows.push_back(
      {"Thresholds", fmt::format("match {}, residual {}{}", rounded(match), rounded(residual),
                                 model.manual_thresholds ? " (set by hand)" : "")});

  const ExpectedRates rates = expected_rates(model.calibration, match);
  json["expected_rates"] = {{"strangers_named", or_null(rates.strangers_named)},
                            {"enrolled_named", or_null(rates.enrolled_named)}};
  rows.push_back({"Error rates", describe(rates).text()});

  if (recipe.components == 0) return "";
  const auto shown =
      std::span(basis.eigenvalues).first(std::min(recipe.span(), recipe.drop + kMostRows));
  return spectrum_table(shown, basis.total_variance, recipe.drop, "");
}

}  // namespace

Json recipe_json(const Recipe& recipe, Preset preset) {
  Json json{{"preset", name_of(preset)}};
  for_each_step([&](const char* name, auto value) { json[name] = as_written(value); }, recipe);
  if (recipe.fisher_axes == 0) json["fisher_axes"] = nullptr;
  return json;
}

std::string recipe_line(const Recipe& recipe, Preset preset) {
  std::string steps;
  if (recipe.crop == Crop::Face) steps += "face found and aligned, ";
  if (recipe.second_look) steps += "whole, then aligned, ";
  if (recipe.color) steps += "colour, ";
  if (!uses_weights(recipe)) return name_of(preset) + ": " + steps + "patches";
  if (recipe.light != Light::None) steps += name_of(recipe.light) + ", ";
  if (recipe.standardize) steps += "standardised, ";
  if (recipe.mirror) steps += "mirrored copies, ";
  if (recipe.drop > 0) steps += fmt::format("first {} dropped, ", recipe.drop);
  if (recipe.fisher_axes > 0) steps += fmt::format("{} plain ", recipe.fisher_axes);
  return fmt::format("{}: {}{}, {}{}", name_of(preset), steps, name_of(recipe.method),
                     name_of(recipe.distance),
                     recipe.classifier == Recipe().classifier ? "" : ", " + recipe.classifier);
}

Json thresholds_json(const Thresholds& thresholds) {
  return {{"match", thresholds.match}, {"residual", thresholds.residual}};
}

std::string spectrum_table(std::span<const double> eigenvalues, double total_variance, int first,
                           const std::string& prefix) {
  Rows rows{{}, {"Component", "Eigenvalue", "Variance", "Cumulative"}};
  double cumulative = 0;
  for (int c = 0; c < std::ssize(eigenvalues); ++c) {
    const double share = share_of(eigenvalues[c], total_variance);
    cumulative += share;
    if (c < first) continue;
    rows.push_back({prefix + std::to_string(c + 1), rounded(eigenvalues[c]), percent(share),
                    percent(cumulative)});
  }
  return tabulate(rows);
}

void report_project(const Project& project, const std::string& path, Run& run) {
  const FaceSet& faces = project.faces;
  const std::vector<std::string> names = people_of(project);
  const auto held_out = std::ranges::count_if(faces.images, &FaceImage::held_out);
  run.json.update({{"project", path},
                   {"images", faces.size()},
                   {"held_out", held_out},
                   {"people", names.size()},
                   {"names", names},
                   {"width", 0},
                   {"height", 0},
                   {"components", 0},
                   {"eigenvalues", Json::array()},
                   {"explained_variance_ratio", Json::array()},
                   {"recipe", {{"preset", name_of(project.options.preset)}}},
                   {"source", faces.source},
                   {"credit", faces.credit},
                   {"generated", faces.generated},
                   {"imported", project.imported}});

  std::string images = std::to_string(faces.size());
  if (held_out > 0) images += fmt::format(", of which {} held out", held_out);
  if (project.imported) images += ", beside those of an imported model";
  const std::string people = fmt::format("{}: {}", names.size(), first_few(names, 8));
  Rows rows{
      {"Project", path}, {"Images", images}, {"People", names.empty() ? "none named" : people}};
  if (!faces.credit.empty()) rows.push_back({"Credit", faces.credit});
  if (holds_whole_photos(project)) {
    run.console.warn(
        "The project holds whole photos, with anyone else who is in them. \"eigenface train "
        "PROJECT -o NEW\" keeps only the heads.");
  }
  const std::string spectrum = project.model ? report_model(project, rows, run.json) : "";
  run.text += tabulate(rows) + spectrum;
}

void report_skipped(const std::vector<SkippedFile>& skipped, Run& run) {
  constexpr std::size_t kMostWarnings = 20;
  Json& listed = run.json["skipped"] = Json::array();
  for (const auto& [path, reason] : skipped) {
    listed.push_back({{"path", path}, {"reason", reason.text()}});
    if (listed.size() <= kMostWarnings) run.console.warn("Skipped " + path + ": " + reason.text());
  }
  if (listed.size() > kMostWarnings) {
    run.console.warn(fmt::format("Skipped {} files in all; --json lists them.", listed.size()));
  }
}

}  // namespace eigenface::cli
