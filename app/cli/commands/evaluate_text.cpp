#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/evaluate_reports.h"
#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/evaluation/scores.h"

namespace eigenface::cli {
namespace {

/// Longer lists are left to --json and --curves.
constexpr std::size_t kMostListed = 10;

std::string components_line(const Evaluation& evaluation) {
  if (evaluation.recipe.features == Features::Patches) return "none: patches do not depend on k";
  if (evaluation.protocol.validation == 0) return std::to_string(evaluation.recipe.components);
  const auto [least, most] = std::ranges::minmax(evaluation.folds, {}, &FoldScore::components);
  const std::string range = least.components == most.components
                                ? std::to_string(least.components)
                                : fmt::format("{} to {}", least.components, most.components);
  return fmt::format("{}, chosen on {} of each person's training images", range,
                     evaluation.protocol.validation);
}

std::string score_table(const Evaluation& evaluation, const PrecisionAndRecall& macro,
                        Preset preset) {
  Rows rows{{"Accuracy", fmt::format("{} ({} of {})", percent(evaluation.accuracy()),
                                     evaluation.correct, evaluation.total())}};
  if (evaluation.repeat_accuracies.size() > 1) {
    rows.push_back(
        {"Spread", fmt::format("{} standard deviation over {} repeats", percent(evaluation.spread),
                               evaluation.repeat_accuracies.size())});
  }
  if (evaluation.protocol.kind == Protocol::Kind::KFold) {
    rows.push_back({"Over the folds", fmt::format("{} mean, {} standard deviation",
                                                  percent(evaluation.over_folds.mean),
                                                  percent(evaluation.over_folds.deviation))});
  }
  rows.push_back(
      {"Mean over people", fmt::format("{} precision, {} recall, {} F1", percent(macro.precision),
                                       percent(macro.recall), percent(macro.f1))});
  if (evaluation.cmc.size() > 5) rows.push_back({"Among the first 5", percent(evaluation.cmc[4])});
  if (!evaluation.roc.empty()) {
    rows.push_back({"Equal error rate", percent(evaluation.equal_error_rate)});
  }
  rows.push_back({"Protocol", to_string(evaluation.protocol)});
  rows.push_back({"Components", components_line(evaluation)});
  rows.push_back({"Recipe", recipe_line(evaluation.recipe, preset)});
  return tabulate(rows);
}

std::string folds_table(const Evaluation& evaluation) {
  if (evaluation.folds.size() < 2 || evaluation.folds.size() > 2 * kMostListed) return {};
  Rows rows{{}, {"Repeat", "Fold", "k", "Correct", "Accuracy"}};
  for (const FoldScore& fold : evaluation.folds) {
    rows.push_back({std::to_string(fold.repeat + 1), std::to_string(fold.fold + 1),
                    std::to_string(fold.components),
                    fmt::format("{} of {}", fold.correct, fold.total), percent(fold.accuracy())});
  }
  return tabulate(rows);
}

std::string validation_table(const Evaluation& evaluation) {
  if (evaluation.validation_by_k.empty()) return {};
  Rows rows{{}, {"k", "Validation accuracy"}};
  for (const auto& [k, accuracy] : evaluation.validation_by_k)
    rows.push_back({std::to_string(k), percent(accuracy)});
  return tabulate(rows);
}

std::string people_table(const PersonScores& scores, int total) {
  Rows rows{{}, {"Person", "Precision", "Recall", "F1", "Test images"}};
  const auto add = [&](const std::string& name, const PrecisionAndRecall& shares, int tested) {
    rows.push_back({name, percent(shares.precision), percent(shares.recall), percent(shares.f1),
                    std::to_string(tested)});
  };
  for (const PersonScore& score : scores.people) add(score.person, score.shares, score.tested);
  add("Macro average", scores.macro, total);
  add("Weighted average", scores.weighted, total);
  return tabulate(rows);
}

std::string mistakes_table(const Evaluation& evaluation) {
  const std::vector<FaceImage>& images = evaluation.faces.images;
  std::vector<Trial> mistakes = evaluation.trials;
  std::erase_if(mistakes, [](const Trial& trial) { return trial.correct(); });
  if (mistakes.empty()) return {};
  Rows rows{{}, {"Mistake", "Person", "Taken for"}};
  for (const Trial& trial : std::span(mistakes).first(std::min(mistakes.size(), kMostListed))) {
    rows.push_back({images[trial.probe].name, images[trial.probe].person,
                    trial.nearest < 0 ? "(no face found)" : images[trial.nearest].person});
  }
  if (mistakes.size() > kMostListed) {
    rows.push_back(
        {fmt::format("... and {} more; --json lists them.", mistakes.size() - kMostListed)});
  }
  return tabulate(rows);
}

std::string milliseconds(double seconds) { return fmt::format("{:.1f} ms", 1000 * seconds); }

}  // namespace

std::string evaluation_text(const Evaluation& evaluation, Preset preset, bool per_person) {
  const PersonScores scores = score_people(evaluation);
  return score_table(evaluation, scores.macro, preset) + validation_table(evaluation) +
         folds_table(evaluation) + (per_person ? people_table(scores, evaluation.total()) : "") +
         mistakes_table(evaluation);
}

std::string grid_text(const Grid& grid) {
  Rows rows{
      {"Method", "Distance", "Classifier", "k", "Correct", "Accuracy", "Fit", "Test", "Memory"}};
  if (grid.protocol.validation > 0) rows[0].emplace_back("Validation");
  for (const GridCell& cell : grid.cells) {
    const Recipe& recipe = cell.recipe;
    rows.push_back({name_of(recipe.method), name_of(recipe.distance), recipe.classifier,
                    std::to_string(recipe.components),
                    fmt::format("{} of {}", cell.correct, cell.total),
                    percent(cell.accuracy()) +
                        (grid.spreads() ? " +/- " + percent(cell.over_folds.deviation) : ""),
                    milliseconds(cell.fit_seconds), milliseconds(cell.test_seconds),
                    fmt::format("{:.2f} MB", static_cast<double>(cell.model_bytes) / 1e6)});
    if (cell.validation) rows.back().push_back(percent(*cell.validation));
  }
  return tabulate(rows) +
         tabulate(
             {{},
              {"Protocol", to_string(grid.protocol)},
              {"Decompositions", fmt::format("{}, shared by all rows, in {}", grid.decompositions,
                                             milliseconds(grid.decomposition_seconds))}});
}

}  // namespace eigenface::cli
