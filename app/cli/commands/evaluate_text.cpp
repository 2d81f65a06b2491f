#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/evaluation/score_tables.h"
#include "core/recognition/comparison.h"

namespace eigenface::cli {
namespace {

/// Longer lists are left to --json and --curves.
constexpr std::size_t kMostListed = 10;

std::string components_line(const Evaluation& evaluation) {
  if (!uses_weights(evaluation.recipe)) return "none: patches do not depend on k";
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

std::string table_text(const ScoreTable& table) {
  Rows rows;
  const auto add = [&rows](const ScoreTable::Line& line) {
    std::vector<std::string>& cells = rows.emplace_back();
    for (const Message& cell : line) cells.push_back(cell.text());
  };
  add(table.headings);
  std::ranges::for_each(table.rows, add);
  std::ranges::for_each(table.summary, add);
  return tabulate(rows);
}

std::string validation_table(const Evaluation& evaluation) {
  if (evaluation.validation_by_k.empty()) return {};
  Rows rows{{}, {"k", "Validation accuracy"}};
  for (const auto& [k, accuracy] : evaluation.validation_by_k)
    rows.push_back({std::to_string(k), percent(accuracy)});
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

}  // namespace

std::string evaluation_text(const Evaluation& evaluation, Preset preset, bool per_person) {
  std::string text = score_table(evaluation, score_people(evaluation).macro, preset) +
                     validation_table(evaluation);
  if (evaluation.folds.size() > 1 && evaluation.folds.size() <= 2 * kMostListed)
    text += '\n' + table_text(folds_table(evaluation));
  if (per_person) text += '\n' + table_text(people_table(evaluation));
  return text + mistakes_table(evaluation);
}

std::string sweep_text(const Sweep& sweep) {
  const Protocol& first = sweep.rows.front().experiment.protocol;
  Rows rows{{}};
  if (first == sweep.rows.back().experiment.protocol)
    rows.push_back({"Protocol", to_string(first)});
  rows.push_back({"Decompositions", fmt::format("{}, in {:.1f} ms", sweep.decompositions,
                                                1000 * sweep.decomposition_seconds)});
  return table_text(sweep_table(sweep)) + tabulate(rows);
}

}  // namespace eigenface::cli
