#pragma once

#include <span>
#include <vector>

#include "core/recognition/patches/score_needed.h"
#include "core/recognition/thresholds.h"

namespace eigenface {

/// Scores many splits of the same images from one matrix of their cosines. A gallery and its probes
/// are rows of the vectors, and `people` numbers the gallery's faces.
class PatchSplits {
 public:
  PatchSplits(PatchVectors vectors, const Job& job);

  PatchMatcher match(std::span<const int> gallery, std::vector<int> people, const Job& job) const;
  std::vector<double> cosines(int probe, std::span<const int> gallery) const;

  /// For each of `probes`, how it fares against the person with the best score.
  std::vector<PatchScore> best_scores(std::span<const int> gallery, std::vector<int> people,
                                      std::span<const int> probes, const Job& job) const;

 private:
  PatchVectors vectors_;
  Matrix<double> cosines_;
};

/// The trials that say what to expect of a threshold, which is not set. `distinct` has, for each
/// person, rows of the vectors that are not near copies of each other.
Calibration patch_trials(const PatchVectors& vectors, const std::vector<std::vector<int>>& distinct,
                         const Job& job);

}  // namespace eigenface
