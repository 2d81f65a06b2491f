#include "core/evaluation/grid.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <utility>

#include "core/base/error.h"
#include "core/evaluation/near_copies.h"
#include "core/evaluation/split_plan.h"
#include "core/evaluation/summary.h"

namespace eigenface {
namespace {

constexpr int kMostCells = 1000;

/// The options of each cell, in the grid's order.
std::vector<RecipeOptions> cell_options(RecipeOptions options, const GridAxes& axes) {
  if (!axes.components.empty()) options.variance.reset();
  std::vector<RecipeOptions> cells{options};
  const auto vary = [&cells](auto field, const auto& values) {
    if (values.empty()) return;
    for (RecipeOptions cell : std::exchange(cells, {})) {
      for (const auto& value : values) {
        cell.*field = value;
        cells.push_back(cell);
      }
    }
  };
  vary(&RecipeOptions::method, axes.methods);
  vary(&RecipeOptions::distance, axes.distances);
  vary(&RecipeOptions::classifier, axes.classifiers);
  vary(&RecipeOptions::components, axes.components);
  return cells;
}

/// Enough components for every plan.
ComponentChoice widest_span(const std::vector<Plan>& plans) {
  ComponentChoice widest{.count = 1};
  for (const Plan& plan : plans) {
    if (!plan.span.count) widest = {.variance = plan.span.variance, .at_least = widest.at_least};
    widest.at_least = std::max({widest.at_least, plan.span.at_least, plan.span.count.value_or(0)});
  }
  return widest;
}

/// Every cell on one decomposition.
struct GridPass {
  std::vector<Recipe> recipes;
  std::vector<Tally> tallies;
  std::vector<Message> notes;
  double seconds = 0;
};

GridPass score_cells(const SplitScorer& scorer, const SplitFit& fit, const std::vector<Plan>& plans,
                     const Job& job) {
  GridPass pass;
  pass.seconds = fit.seconds;
  for (const Plan& plan : plans) {
    const Recipe& recipe = pass.recipes.emplace_back(
        settle_components(plan, fit.pca.eigenvalues, fit.pca.total_variance, pass.notes));
    const Tally& tally = pass.tallies.emplace_back(scorer.test(recipe, fit, job));
    if (!tally.caveat.empty()) pass.notes.push_back(tally.caveat);
  }
  return pass;
}

GridCell pooled_cell(std::size_t index, const std::vector<Split>& splits,
                     const std::vector<GridPass>& tests, const std::vector<GridPass>& validations) {
  GridCell cell{tests[0].recipes[index]};
  std::vector<double> accuracies;
  double validated_rightly = 0;
  double validated = 0;
  for (std::size_t s = 0; s < splits.size(); ++s) {
    const Tally& tally = tests[s].tallies[index];
    const int total = static_cast<int>(splits[s].test.size());
    cell.correct += tally.correct;
    cell.total += total;
    cell.fit_seconds += tally.fit_seconds;
    cell.test_seconds += tally.test_seconds;
    cell.model_bytes = std::max(cell.model_bytes, tally.model_bytes);
    accuracies.push_back(static_cast<double>(tally.correct) / total);
    if (splits[s].validation.empty()) continue;
    validated_rightly += validations[s].tallies[index].correct;
    validated += static_cast<double>(splits[s].validation.size());
  }
  cell.over_folds = mean_and_deviation(accuracies);
  if (validated > 0) cell.validation = validated_rightly / validated;
  return cell;
}

void note_once(const std::vector<Message>& more, std::vector<Message>& notes) {
  for (const Message& note : more) {
    if (std::ranges::count(notes, note) == 0) notes.push_back(note);
  }
}

}  // namespace

std::int64_t GridAxes::cells() const {
  std::int64_t count = 1;
  for (const std::int64_t values : {std::ssize(components), std::ssize(classifiers),
                                    std::ssize(distances), std::ssize(methods)})
    count *= std::max<std::int64_t>(values, 1);
  return count;
}

Grid evaluate_grid(FaceSet faces, const Protocol& protocol, const RecipeOptions& options,
                   const GridAxes& axes, const FaceFinder& finder, const Job& job) {
  if (axes.cells() > kMostCells) {
    throw Error(
        ErrorKind::TooLarge,
        Message::tr("A grid has at most {0} cells, not {1}.").with(kMostCells, axes.cells()),
        Message::tr("Choose fewer values."));
  }
  if (options.features == Features::Patches) {
    throw Error(ErrorKind::BadOption,
                Message::tr("A grid compares ways of matching weights, which patches do not use."),
                Message::tr("Use --features pixels."));
  }
  RecipeOptions by_pixels = options;
  by_pixels.features = Features::Pixels;
  for (const RecipeOptions& cell : cell_options(options, axes)) validate(cell);
  const std::vector<Split> splits = make_splits(faces, protocol);
  Grid grid{protocol, axes};
  const std::vector<SplitPlan> shared =
      plan_splits(faces, splits, protocol, by_pixels, finder, grid.notes, job);

  std::vector<GridPass> tests(splits.size());
  std::vector<GridPass> validations(splits.size());
  std::atomic<int> decompositions = 0;
  for_each_split(
      faces, shared, finder, job, [&](int s, const SplitScorer& scorer, const Job& each) {
        if (s == 0) grid.decomposition_seconds = scorer.prepare_seconds();
        const std::vector<int> training =
            usable_images(faces, splits[s].training, shared[s].plan.recipe.crop);
        std::vector<Message> notes;
        std::vector<Plan> plans;
        for (const RecipeOptions& cell : cell_options(shared[s].options, axes))
          plans.push_back(make_plan(cell, faces, training, notes));
        const ComponentChoice span = widest_span(plans);
        tests[s] = score_cells(scorer, scorer.fit(splits[s], span, each), plans, each);
        note_once(notes, tests[s].notes);
        ++decompositions;
        if (splits[s].validation.empty()) return;
        validations[s] =
            score_cells(scorer, scorer.fit_for_validation(splits[s], span, each), plans, each);
        ++decompositions;
      });

  grid.splits = static_cast<int>(splits.size());
  grid.decompositions = decompositions;
  for (int s = 0; s < grid.splits; ++s)
    grid.decomposition_seconds += tests[s].seconds + validations[s].seconds;
  for (std::size_t cell = 0; cell < tests[0].tallies.size(); ++cell)
    grid.cells.push_back(pooled_cell(cell, splits, tests, validations));
  note_once(tests[0].notes, grid.notes);
  note_near_copies(faces, splits, grid.notes, job);
  return grid;
}

Sheet to_sheet(const Grid& grid) {
  Sheet sheet{{"method", "distance", "classifier", "components", "correct", "total", "accuracy",
               "fold_mean", "fold_deviation", "fit_seconds", "test_seconds", "model_bytes"}};
  if (grid.protocol.validation > 0) sheet.columns.emplace_back("validation_accuracy");
  for (const GridCell& cell : grid.cells) {
    const Recipe& recipe = cell.recipe;
    sheet.rows.push_back({name_of(recipe.method), name_of(recipe.distance), recipe.classifier,
                          1.0 * recipe.components, 1.0 * cell.correct, 1.0 * cell.total,
                          cell.accuracy(), cell.over_folds.mean, cell.over_folds.deviation,
                          cell.fit_seconds, cell.test_seconds,
                          static_cast<double>(cell.model_bytes)});
    if (cell.validation) sheet.rows.back().emplace_back(*cell.validation);
  }
  return sheet;
}

std::string to_flags(const GridAxes& axes) {
  std::string flags;
  const auto add = [&flags](const std::string& flag, const auto& values, auto word_of) {
    std::string separator = (flags.empty() ? "" : " ") + flag + ' ';
    for (const auto& value : values) flags += std::exchange(separator, ",") + word_of(value);
  };
  add("--components", axes.components, [](int k) { return std::to_string(k); });
  add("--classifier", axes.classifiers, std::identity{});
  add("--distance", axes.distances, name_of<Distance>);
  add("--method", axes.methods, name_of<Method>);
  return flags;
}

}  // namespace eigenface
