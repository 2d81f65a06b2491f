#pragma once

#include <vector>

#include "core/base/matrix.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// PCA of a table of measurements, in double precision.
struct TablePca {
  std::vector<double> mean;
  std::vector<double> scale;  ///< Deviations when standardised (1 for a constant), otherwise empty.
  /// One for each column, falling, divided by N - 1. Null directions are exactly 0.
  std::vector<double> eigenvalues;
  double total_variance = 0;
  Matrix<double> loadings;  ///< One unit-length row for each eigenvalue.
  Matrix<double> scores;    ///< One row for each row of the table.
};

/// Throws `Error` for fewer than two rows, or values so large that their variance overflows.
TablePca fit_table_pca(const Matrix<double>& table, bool standardize);

}  // namespace eigenface
#pragma GCC visibility pop
