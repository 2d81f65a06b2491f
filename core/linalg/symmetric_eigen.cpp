#include "core/linalg/symmetric_eigen.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/linalg/solvers/dense.h"

namespace eigenface {

Eigenpairs solve_symmetric(const Matrix<double>& matrix, int count, const Job& job) {
  // Scaling by a power of two is exact, and keeps the solver's squares in range.
  double largest = 0;
  for (const double entry : matrix.values()) largest = std::max(largest, std::abs(entry));
  const double unit = std::isnormal(largest) ? std::ldexp(1.0, std::ilogb(largest)) : 1;

  SymmetricMatrix scaled(matrix.rows(), job);
  scaled.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = 0; c < std::ssize(entries); ++c) {
      entries[c] = matrix(std::max(r, c), std::min(r, c)) / unit;
    }
  });
  const KeepRule keep = [count](std::span<const double> values) {
    return std::clamp(count, 0, static_cast<int>(values.size()));
  };
  Eigenpairs pairs = solve_dense(std::move(scaled), keep, job.quiet());
  for (double& value : pairs.values) value *= unit;
  return pairs;
}

}  // namespace eigenface
