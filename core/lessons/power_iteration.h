#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/decomposition/pca/basis.h"
#include "core/images/face_set.h"

namespace eigenface::lessons {

/// w ← Cw / ‖Cw‖, again and again from noise. Each matrix has a row for the start and each round.
struct PowerRun {
  Matrix<float> guesses;
  Matrix<double> weights;         ///< Of the guess, on each of the true eigenfaces.
  std::vector<double> variances;  ///< wᵀCw, which tends to the eigenvalue.

  /// Between a guess and a true eigenface, from 0 to 90.
  double degrees_from(int eigenface, int round) const;
};

struct PowerIteration {
  static constexpr int kRounds = 40;

  Size size;
  Basis basis;  ///< The first few eigenfaces as `fit_pca` finds them, to compare with.
  /// Two or three. Each uses C less λwwᵀ for the last guess of every earlier run: deflation.
  std::vector<PowerRun> runs{};
};

/// Throws `Error` (TooFewImages) unless the faces have two eigenfaces.
PowerIteration iterate_powers(const FaceSet& sample, const Job& job = {});

}  // namespace eigenface::lessons
