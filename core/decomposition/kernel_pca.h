#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/base/matrix.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// PCA needs only the samples' dot products. Kernel PCA puts exp(-d² / 2σ²) in their place, which
/// is the dot product after a map into a far larger space, where curved structure can lie straight.
struct KernelPca {
  Matrix<double> points;            ///< The N that were fitted, one in each row.
  double width = 0;                 ///< σ.
  std::vector<double> eigenvalues;  ///< K of them, divided by N - 1.
  Matrix<double> scores;            ///< N x K.
  /// Score k of any point is row k of these, times its kernel with each of `points`, less offset k.
  Matrix<double> mixtures;
  std::vector<double> offsets;
};

/// Without a width, σ² is the total variance. The rank caps `count`. Throws `Error` (BadOption) for
/// a width that is not above zero.
KernelPca fit_kernel_pca(const Matrix<double>& points, int count, std::optional<double> width = {},
                         const Job& job = {});

/// Where any point lies along the K components.
std::vector<double> kernel_scores(const KernelPca& fit, std::span<const double> point);

}  // namespace eigenface
#pragma GCC visibility pop
