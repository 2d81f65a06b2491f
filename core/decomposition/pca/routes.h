#pragma once

#include <vector>

#include "core/decomposition/pca/pca.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

/// The rest of `fit_pca`, for a caller that has measured the samples and has XᵀX already.
PcaFit fit_by_small_matrix(const ByteMatrix& samples, Basis basis, SymmetricMatrix small,
                           const ComponentChoice& choice, const Job& job);

/// A sum of squares about the mean of N samples, divided by N - 1.
inline double to_variance(double sum_of_squares, int samples) {
  return samples > 1 ? sum_of_squares / (samples - 1) : 0;
}

inline std::vector<double> to_variances(std::vector<double> sums_of_squares, int samples) {
  for (double& value : sums_of_squares) value = to_variance(value, samples);
  return sums_of_squares;
}

}  // namespace eigenface
