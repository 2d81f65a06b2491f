#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/sheet.h"
#include "core/evaluation/evaluation.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// What a grid varies: it scores every combination. An empty list leaves that to the recipe.
struct GridAxes {
  std::vector<int> components{};
  std::vector<std::string> classifiers{};
  std::vector<Distance> distances{};
  std::vector<Method> methods{};

  /// The number of combinations.
  std::int64_t cells() const;
  bool operator==(const GridAxes&) const = default;
};

struct GridCell {
  Recipe recipe;  ///< Of the first split.
  int correct = 0;
  int total = 0;
  MeanAndDeviation over_folds{};
  std::optional<double> validation{};  ///< The accuracy on the validation images, if any.
  // Summed over the splits, and without the decompositions that all cells share.
  double fit_seconds = 0;
  double test_seconds = 0;
  /// What recognition must hold, at four bytes a number: the mean face, the eigenfaces, any Fisher
  /// axes and what the classifier keeps. The most in any split.
  std::int64_t model_bytes = 0;

  double accuracy() const { return static_cast<double>(correct) / total; }
};

struct Grid {
  Protocol protocol;
  GridAxes axes;
  /// By method, then distance, then classifier, then k.
  std::vector<GridCell> cells{};
  int splits = 0;
  int decompositions = 0;  ///< One for each split, and one more if it validates.
  double decomposition_seconds = 0;
  std::vector<Message> notes{};

  /// Whether the deviation over the splits says anything: in leave-one-out each is all or nothing.
  bool spreads() const { return splits > 1 && protocol.kind != Protocol::Kind::LeaveOneOut; }
};

/// Each cell equals `evaluate` with that cell's options, but all share each split's decomposition.
/// Throws `Error` (TooLarge) past 1,000 cells.
Grid evaluate_grid(FaceSet faces, const Protocol& protocol, const RecipeOptions& options,
                   const GridAxes& axes, const FaceFinder& finder, const Job& job = {});

/// A row for each cell.
Sheet to_sheet(const Grid& grid);

/// The flags that ask for these lists, such as "--components 10,40 --classifier mean,svm".
std::string to_flags(const GridAxes& axes);

}  // namespace eigenface
#pragma GCC visibility pop
