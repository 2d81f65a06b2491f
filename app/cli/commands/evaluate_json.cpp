#include <cmath>

#include "app/cli/commands/reports.h"
#include "core/evaluation/curves.h"
#include "core/evaluation/scores.h"

namespace eigenface::cli {
namespace {

Json mistakes_json(const Evaluation& evaluation) {
  const std::vector<FaceImage>& images = evaluation.faces.images;
  Json mistakes = Json::array();
  for (const Trial& trial : evaluation.trials) {
    if (trial.correct()) continue;
    const bool matched = trial.nearest >= 0;
    mistakes.push_back(
        {{"image", images[trial.probe].name},
         {"person", images[trial.probe].person},
         {"predicted", matched ? text_or_null(images[trial.nearest].person) : Json()},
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

/// An object for each of the first `count` rows.
Json rows_json(const Sheet& sheet, std::size_t count) {
  Json rows = Json::array();
  for (std::size_t r = 0; r < count; ++r) {
    Json& row = rows.emplace_back();
    for (std::size_t c = 0; c < sheet.columns.size(); ++c)
      row[sheet.columns[c]] = cell_json(sheet.rows[r][c]);
  }
  return rows;
}

Json shares_json(const PrecisionAndRecall& shares) {
  return {{"precision", shares.precision}, {"recall", shares.recall}, {"f1", shares.f1}};
}

Json validation_json(const Evaluation& evaluation) {
  if (evaluation.protocol.validation == 0) return {};
  const Sheet curve = to_sheet(evaluation.validation_by_k);
  return {{"images_per_person", evaluation.protocol.validation},
          {"accuracy_by_k", rows_json(curve, curve.rows.size())}};
}

}  // namespace

Json evaluation_json(const Evaluation& evaluation, Preset preset) {
  const PersonScores scores = score_people(evaluation);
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
          {"mistakes", mistakes_json(evaluation)},
          {"curves", curves_json(curves_of(evaluation))},
          {"folds", rows_json(folds_sheet(evaluation), evaluation.folds.size())},
          {"fold_mean", evaluation.over_folds.mean},
          {"fold_deviation", evaluation.over_folds.deviation},
          {"per_person", rows_json(to_sheet(scores), scores.people.size())},
          {"macro_average", shares_json(scores.macro)},
          {"weighted_average", shares_json(scores.weighted)},
          {"validation", validation_json(evaluation)},
          {"near_copies", evaluation.near_copies}};
}

Json sweep_json(const Sweep& sweep, Preset preset) {
  const SweepRow& first = sweep.rows.front();
  return {{"protocol", to_string(first.experiment.protocol)},
          {"seed", first.experiment.protocol.seed},
          {"recipe", recipe_json(first.recipe, preset)},
          {"splits", first.splits},
          {"decompositions", sweep.decompositions},
          {"decomposition_seconds", sweep.decomposition_seconds},
          {"grid", rows_json(to_sheet(sweep), sweep.rows.size())}};
}

}  // namespace eigenface::cli
