#include <fmt/format.h>

#include <CLI/App.hpp>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/arguments/arguments.h"
#include "app/cli/commands/common.h"
#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/evaluation/curves.h"
#include "core/project/exchange/output.h"
#include "core/project/project_file.h"

namespace eigenface::cli {
namespace {

struct EvaluateArguments {
  std::string source;
  std::string test;
  std::string curves;
  SourceOptions source_options;
  Protocol protocol;
  RecipeOptions recipe;
};

Json mistakes_json(const Evaluation& evaluation) {
  const std::vector<FaceImage>& images = evaluation.faces.images;
  Json mistakes = Json::array();
  for (const Trial& trial : evaluation.trials) {
    if (trial.correct()) continue;
    const bool matched = trial.nearest >= 0;
    mistakes.push_back({{"image", images[trial.probe].name},
                        {"person", images[trial.probe].person},
                        {"predicted", matched ? name_json(images[trial.nearest].person) : Json()},
                        {"nearest", matched ? Json(images[trial.nearest].name) : Json()},
                        {"distance", matched ? Json(trial.distance) : Json()},
                        {"rank", trial.rank > 0 ? Json(trial.rank) : Json()},
                        {"repeat", trial.repeat + 1}});
  }
  return mistakes;
}

/// A sheet holds counts as doubles; JSON shows them as integers again.
Json cell_json(const Sheet::Cell& cell) {
  const double* number = std::get_if<double>(&cell);
  if (!number) return std::get<std::string>(cell);
  const bool is_count = std::abs(*number) < 1e15 && *number == std::floor(*number);
  return is_count ? Json(std::llround(*number)) : Json(*number);
}

Json curves_json(const std::vector<Curve>& curves) {
  Json json = Json::object();
  for (const auto& [name, sheet] : curves) {
    for (std::size_t c = 0; c < sheet.columns.size(); ++c) {
      Json& column = json[name][sheet.columns[c]] = Json::array();
      for (const auto& row : sheet.rows) column.push_back(cell_json(row[c]));
    }
  }
  return json;
}

Json evaluation_json(const Evaluation& evaluation, Preset preset) {
  return {{"correct", evaluation.correct},
          {"total", evaluation.total()},
          {"accuracy", evaluation.accuracy()},
          {"protocol", to_string(evaluation.protocol)},
          {"seed", evaluation.protocol.seed},
          {"repeat_accuracies", evaluation.repeat_accuracies},
          {"spread", evaluation.spread},
          {"equal_error_rate", evaluation.roc.empty() ? Json() : Json(evaluation.equal_error_rate)},
          {"cmc", evaluation.cmc},
          {"recipe", recipe_json(evaluation.recipe, preset)},
          {"mistakes", mistakes_json(evaluation)}};
}

std::string score_table(const Evaluation& evaluation, Preset preset) {
  Rows rows{{"Accuracy", fmt::format("{} ({} of {})", percent(evaluation.accuracy()),
                                     evaluation.correct, evaluation.total())}};
  if (evaluation.repeat_accuracies.size() > 1) {
    rows.push_back(
        {"Spread", fmt::format("{} standard deviation over {} repeats", percent(evaluation.spread),
                               evaluation.repeat_accuracies.size())});
  }
  if (evaluation.cmc.size() > 5) rows.push_back({"Among the first 5", percent(evaluation.cmc[4])});
  if (!evaluation.roc.empty()) {
    rows.push_back({"Equal error rate", percent(evaluation.equal_error_rate)});
  }
  rows.push_back({"Protocol", to_string(evaluation.protocol)});
  rows.push_back({"Components", std::to_string(evaluation.recipe.components)});
  rows.push_back({"Recipe", recipe_line(evaluation.recipe, preset)});
  return tabulate(rows);
}

std::string mistakes_table(const Json& mistakes) {
  constexpr std::size_t kMostRows = 10;
  if (mistakes.empty()) return {};
  Rows rows{{}, {"Mistake", "Person", "Taken for"}};
  for (std::size_t i = 0; i < std::min(mistakes.size(), kMostRows); ++i) {
    const Json& predicted = mistakes[i]["predicted"];
    rows.push_back({mistakes[i]["image"], mistakes[i]["person"],
                    predicted.is_null() ? "(no face found)" : predicted.get<std::string>()});
  }
  if (mistakes.size() > kMostRows) {
    rows.push_back(
        {fmt::format("... and {} more; --json lists them.", mistakes.size() - kMostRows)});
  }
  return tabulate(rows);
}

void write_curves(const std::vector<Curve>& curves, const EvaluateArguments& given) {
  const auto file_of = [&](const Curve& curve) {
    return std::filesystem::path(given.curves) / (curve.name + ".csv");
  };
  for (const Curve& curve : curves) {
    refuse_input_as_output(file_of(curve), {given.source, given.test});
    refuse_other_kind(file_of(curve), OutputKind::Csv);
  }
  create_folder(given.curves);
  for (const Curve& curve : curves)
    write_output(file_of(curve), OutputKind::Csv, to_csv(curve.sheet));
}

/// Says which of two sources is at fault, which the evaluation could not.
Project open_named_faces(const std::string& source, const SourceOptions& options, const Job& job) {
  Project project = open_source(source, options, job);
  if (project.faces.images.empty()) {
    throw Error(ErrorKind::TooFewImages, source, Message("The project holds no images."),
                Message("Evaluate on the pictures themselves."));
  }
  if (people_of(project.faces).empty()) {
    throw Error(ErrorKind::TooFewImages, source,
                Message("The images have no names, so there is no right answer to score."),
                Message("Give each person a folder of their own."));
  }
  return project;
}

void run_evaluate(const EvaluateArguments& given, const CLI::App& parser, Run& run) {
  if (given.test.empty() && parser.count("--protocol") == 0)
    throw CLI::RequiredError("--protocol or --test");
  Project project = open_named_faces(given.source, given.source_options, run.job);
  FaceSet faces = std::move(project.faces);
  Protocol protocol = given.protocol;
  if (!given.test.empty()) {
    faces = with_test_set(std::move(faces),
                          open_named_faces(given.test, given.source_options, run.job).faces);
    protocol.kind = Protocol::Kind::HeldOut;
  }
  run.console.warn(faces.notes);
  const RecipeOptions options = overridden(project.options, given.recipe, parser);
  hint_at_photos(faces, options, run);

  const Evaluation evaluation = evaluate(std::move(faces), protocol, options, run.finder, run.job);
  const std::vector<Curve> curves = curves_of(evaluation);
  if (!given.curves.empty()) write_curves(curves, given);
  run.json = evaluation_json(evaluation, options.preset);
  run.json["curves"] = curves_json(curves);
  report_skipped(evaluation.faces.skipped, run);
  run.console.warn(evaluation.notes);
  run.text = score_table(evaluation, options.preset) + mistakes_table(run.json["mistakes"]);
}

}  // namespace

Action define_evaluate(CLI::App& parser) {
  describe_command(
      parser, "Measure recognition on images that training never saw",
      R"(first:N trains on each person's first N images, random:N on N drawn at random, half on
a random half, kfold:N on all but one of N folds, and loo on all but one image.

Examples:
  eigenface evaluate att --protocol first:5 --components 80
  eigenface evaluate builtin --protocol random:3 --repeats 10 --curves curves
  eigenface evaluate front.csv --test side.csv --preset lighting)");
  const auto given = std::make_shared<EvaluateArguments>();
  add_source_argument(parser, given->source);
  add_protocol_options(parser, given->protocol);
  add_path_option(parser, "--test", "SOURCE", given->test,
                  "Train on all of the first source; test on this one")
      ->excludes("--protocol");
  add_path_option(parser, "--curves", "FOLDER", given->curves, "Write each curve as a CSV file");
  add_source_options(parser, given->source_options);
  add_recipe_options(parser, given->recipe);
  return [given, &parser](Run& run) { run_evaluate(*given, parser, run); };
}

}  // namespace eigenface::cli
