#include "core/evaluation/sweep.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

#include "core/base/error.h"
#include "core/evaluation/conditions.h"
#include "core/evaluation/split_plan.h"
#include "core/evaluation/summary.h"

namespace eigenface {
namespace {

constexpr int kMostRows = 1000;
constexpr int kMostTests = 500'000;

void check_axes(const Experiment& start, const std::vector<SweepAxis>& axes) {
  const auto times_varied = [&](const std::string& word) {
    return std::ranges::count(axes, word, &SweepAxis::setting);
  };
  double rows = 1;
  for (const SweepAxis& axis : axes) {
    const Setting& setting = setting_named(axis.setting);
    rows *= static_cast<double>(axis.values.size());
    require_option(times_varied(setting.word) == 1 && !axis.values.empty(),
                   Message::tr("Give {0} one list of values.").with(setting.word));
    require_option(times_varied(setting.rival) == 0,
                   Message::tr("{0} and {1} decide the same thing, so vary only one of them.")
                       .with(setting.word, setting.rival));
    require_option(!setting.needs_weights || start.options.features != Features::Patches,
                   Message::tr("Patches do not depend on {0}.").with(setting.word),
                   Message::tr("Use --features pixels."));
  }
  if (rows > kMostRows) {
    throw Error(
        ErrorKind::TooLarge,
        Message::tr("An experiment has at most {0} combinations, not {1}.").with(kMostRows, rows),
        Message::tr("Choose fewer values."));
  }
}

/// Every combination, not yet scored.
std::vector<SweepRow> combinations(Experiment start, const std::vector<SweepAxis>& axes) {
  std::vector<SweepRow> rows{{{}, start}};
  for (const SweepAxis& axis : axes) {
    // These presets may choose patches, on which the setting would have no bearing.
    const Preset preset = start.options.preset;
    if (setting_named(axis.setting).needs_weights &&
        (preset == Preset::Photos || preset == Preset::Auto))
      start.options.features = Features::Pixels;
    for (const SweepRow& row : std::exchange(rows, {})) {
      for (const std::string& value : axis.values) rows.emplace_back(row).values.push_back(value);
    }
  }
  for (SweepRow& row : rows) {
    row.experiment = start;
    for (const Setting& setting : settings()) {
      const auto axis = std::ranges::find(axes, setting.word, &SweepAxis::setting);
      if (axis != axes.end()) setting.apply(row.experiment, row.values[axis - axes.begin()]);
    }
    const RecipeOptions& options = row.experiment.options;
    validate(options);
    require_option(
        row.experiment.conditions.non_faces == 0 || with_preset_applied(options).crop != Crop::Face,
        Message::tr("No face can be cropped out of a non-face."), Message::tr("Use --crop none."));
  }
  return rows;
}

void note_once(const std::vector<Message>& more, std::vector<Message>& notes) {
  for (const Message& note : more) {
    if (std::ranges::count(notes, note) == 0) notes.push_back(note);
  }
}

void check_splits(const Sweep& sweep, const std::vector<Split>& splits) {
  if (splits.size() * sweep.rows.size() > kMostTests) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("{0} combinations on {1} splits each are too many.")
                    .with(sweep.rows.size(), splits.size()),
                Message::tr("Choose fewer values."));
  }
  // Beyond the training images, more neighbours would only repeat a row.
  const auto axis = std::ranges::find(sweep.axes, "neighbors", &SweepAxis::setting);
  if (axis == sweep.axes.end()) return;
  const int most = static_cast<int>(number_in(std::ranges::max(axis->values, {}, number_in)));
  for (const Split& split : splits) {
    if (most <= std::ssize(split.training)) continue;
    throw Error(ErrorKind::TooFewImages,
                Message::tr("{0} neighbours cannot be found among {1} training images.")
                    .with(most, split.training.size()));
  }
}

/// `tests` and `validations` have a tally for each of the row's splits.
void pool_splits(const std::vector<Split>& splits, std::span<const Tally> tests,
                 std::span<const Tally> validations, SweepRow& row) {
  row.recipe = tests[0].recipe;
  row.splits = static_cast<int>(splits.size());
  std::vector<double> accuracies;
  double validated = 0;
  double validated_rightly = 0;
  for (int s = 0; s < row.splits; ++s) {
    const int total = static_cast<int>(splits[s].test.size());
    row.correct += tests[s].correct;
    row.total += total;
    row.fit_seconds += tests[s].fit_seconds;
    row.test_seconds += tests[s].test_seconds;
    row.model_bytes = std::max(row.model_bytes, tests[s].model_bytes);
    accuracies.push_back(static_cast<double>(tests[s].correct) / total);
    validated += static_cast<double>(splits[s].validation.size());
    validated_rightly += validations[s].correct;
  }
  row.over_folds = mean_and_deviation(accuracies);
  if (validated > 0) row.validation = validated_rightly / validated;
}

/// Scores rows that are under the same conditions. All their protocols share the dot products.
void score_rows(const FaceSet& faces, const FaceSet& non_faces, const std::vector<SweepRow*>& rows,
                const FaceFinder& finder, Sweep& sweep, const Job& job) {
  std::vector<Protocol> protocols;
  for (const SweepRow* row : rows) protocols.push_back(row->experiment.protocol);
  DividedFaces set = under_conditions(faces, non_faces, rows[0]->experiment.conditions, protocols);
  SplitRunner runner(set.faces, finder);
  for (const SweepRow* row : rows) {
    const auto& [options, protocol, conditions] = row->experiment;
    const std::vector<Split>& splits = set.splits[to_string(protocol)];
    check_splits(sweep, splits);
    note_once(runner.add(splits, protocol, options, job), sweep.notes);
  }

  std::vector<Tally> tests(runner.plans().size());
  std::vector<Tally> validations(tests.size());
  std::mutex mutex;
  const double shared_seconds =
      runner.run(job, [&](const Split& split, const std::vector<int>& plans,
                          const SplitScorer& scorer, const Job& each) {
        const ComponentChoice span = widest_span(select(runner.plans(), plans));
        const auto score = [&](const Split& sides, std::vector<Tally>& tallies) {
          const SplitFit fit = scorer.fit(sides.training, sides.test, span, each);
          for (const int p : plans) tallies[p] = scorer.test(runner.plans()[p], fit, each);
          const std::scoped_lock lock(mutex);
          ++sweep.decompositions;
          sweep.decomposition_seconds += fit.seconds;
        };
        if (!split.validation.empty()) score(validation_split(split), validations);
        score(split, tests);
      });
  sweep.decomposition_seconds += shared_seconds;

  std::size_t first = 0;
  for (SweepRow* row : rows) {
    note_once(tests[first].notes, sweep.notes);
    pool_splits(set.splits[to_string(row->experiment.protocol)], std::span(tests).subspan(first),
                std::span(validations).subspan(first), *row);
    first += row->splits;
  }
}

}  // namespace

Sweep evaluate_sweep(const FaceSet& faces, const Experiment& start,
                     const std::vector<SweepAxis>& axes, const FaceFinder& finder, const Job& job,
                     const FaceSet& non_faces) {
  check_axes(start, axes);
  Sweep sweep{axes, combinations(start, axes)};
  // The most demanding come first, so that a refusal comes before the work.
  std::map<Conditions, std::vector<SweepRow*>, std::greater<>> groups;
  for (SweepRow& row : sweep.rows) groups[row.experiment.conditions].push_back(&row);
  for (const auto& group : groups) score_rows(faces, non_faces, group.second, finder, sweep, job);
  note_near_copies(faces, make_splits(faces, sweep.rows[0].experiment.protocol), sweep.notes, job);
  return sweep;
}

Sheet to_sheet(const Sweep& sweep) {
  Sheet sheet{{"method", "distance", "classifier", "components", "correct", "total", "accuracy",
               "fold_mean", "fold_deviation", "fit_seconds", "test_seconds", "model_bytes"}};
  if (sweep.rows[0].validation) sheet.columns.emplace_back("validation_accuracy");
  sheet.columns.emplace_back("protocol");
  for (const SweepRow& row : sweep.rows) {
    const Recipe& recipe = row.recipe;
    sheet.rows.push_back({recipe.fisher_axes > 0 ? "lda" : name_of(recipe.method),
                          name_of(recipe.distance), recipe.classifier, 1.0 * recipe.components,
                          1.0 * row.correct, 1.0 * row.total, row.accuracy(), row.over_folds.mean,
                          row.over_folds.deviation, row.fit_seconds, row.test_seconds,
                          static_cast<double>(row.model_bytes)});
    if (row.validation) sheet.rows.back().emplace_back(*row.validation);
    sheet.rows.back().emplace_back(to_string(row.experiment.protocol));
  }
  for (std::size_t a = 0; a < sweep.axes.size(); ++a) {
    std::string column = sweep.axes[a].setting;
    if (column == "k" || std::ranges::count(sheet.columns, column) > 0) continue;
    const Setting& setting = setting_named(column);
    std::ranges::replace(column, '-', '_');
    sheet.columns.push_back(column);
    for (std::size_t r = 0; r < sweep.rows.size(); ++r) {
      const std::string& value = sweep.rows[r].values[a];
      sheet.rows[r].push_back(setting.is_number ? Sheet::Cell(number_in(value))
                                                : Sheet::Cell(value));
    }
  }
  return sheet;
}

}  // namespace eigenface
