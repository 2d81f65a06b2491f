#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/evaluation/protocol.h"
#include "core/recognition/recognizer.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct AccuracyAtK {
  int components = 0;
  double accuracy = 0;
};

struct RocPoint {
  double threshold = 0;
  double false_accept = 0;
  double true_accept = 0;
};

/// One split: a fold, or a draw.
struct FoldScore {
  int repeat = 0;
  int fold = 0;  ///< Within its repeat, from 0.
  int correct = 0;
  int total = 0;
  int components = 0;

  double accuracy() const { return static_cast<double>(correct) / total; }
};

/// Of several scores. The deviation divides by one fewer than their number, and is 0 for one.
struct MeanAndDeviation {
  double mean = 0;
  double deviation = 0;
};

/// Rank-1 results with no thresholds. Accuracies are fractions.
struct Evaluation {
  FaceSet faces;  ///< As given, with the locations that were found.
  Protocol protocol;
  Recipe recipe;  ///< Of the first split: k by variance, and `auto`'s choice, may vary by split.
  std::vector<Trial> trials;
  int correct = 0;
  std::vector<double> repeat_accuracies;
  double spread = 0;        ///< Their standard deviation.
  std::vector<double> cmc;  ///< Entry r: how often the right person is among the first r + 1.
  std::vector<AccuracyAtK> accuracy_by_k;
  /// From each probe to the nearest image of its own person, and of each other person. Rising.
  std::vector<float> genuine;
  std::vector<float> impostor;
  std::vector<RocPoint> roc;  ///< Empty unless there are distances of both kinds.
  double equal_error_rate = 0;
  std::vector<Message> notes;
  std::vector<FoldScore> folds{};
  MeanAndDeviation over_folds{};
  std::vector<AccuracyAtK> validation_by_k{};  ///< Empty unless the protocol validates.
  int near_copies = 0;  ///< Test images that are a training image, or nearly so.

  int total() const { return static_cast<int>(trials.size()); }
  double accuracy() const { return static_cast<double>(correct) / total(); }
};

/// Trains on each split's training images alone, and names its test images.
Evaluation evaluate(FaceSet faces, const Protocol& protocol, const RecipeOptions& options,
                    const FaceFinder& finder, const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
