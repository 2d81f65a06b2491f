#pragma once

#include <vector>

#include "core/base/matrix.h"

namespace eigenface::test {

struct DirectPca {
  std::vector<double> eigenvalues;  ///< Divided by N - 1, zeros included.
  Matrix<double> components;        ///< Rows, of either sign.
};

/// PCA by Eigen's Jacobi SVD of the centred data, which shares no code with the product.
DirectPca direct_svd(const Matrix<double>& samples, bool standardize = false);

}  // namespace eigenface::test
