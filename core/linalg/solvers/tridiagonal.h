#pragma once

#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/linalg/kernels/block.h"

namespace eigenface {

/// A symmetric matrix that is zero except on and beside its diagonal.
class Tridiagonal {
 public:
  /// `couplings[i]` joins rows i - 1 and i, so the first is 0.
  Tridiagonal(std::vector<double> diagonal, std::vector<double> couplings);

  int size() const { return static_cast<int>(diagonal_.size()); }

  /// Appends the next few eigenvalues to the largest ones, by bisection.
  void extend_eigenvalues(std::vector<double>& largest, const Job& job) const;

  /// An orthonormal row for each of these falling eigenvalues, by inverse iteration.
  Matrix<double> eigenvectors(std::span<const double> values, const Job& job) const;

 private:
  void iterate_inversely(std::span<const double> values, std::span<const double> noise,
                         Block<double> vectors, const Job& job) const;

  double norm_ = 0;  ///< The entries are divided by this, so all eigenvalues lie in [-1, 1].
  std::vector<double> diagonal_;
  std::vector<double> couplings_;
  std::vector<double> squared_couplings_;
};

}  // namespace eigenface
