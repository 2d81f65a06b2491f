#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/decomposition/pca/pca.h"

namespace eigenface::test {

/// Whole numbers from 0 to 255.
template <typename T = std::uint8_t>
Matrix<T> noise(int rows, int columns, int seed = 1) {
  Random random(seed);
  Matrix<T> matrix(rows, columns);
  for (T& value : matrix.values()) value = static_cast<T>(random.below(256));
  return matrix;
}

/// Noise whose columns fade, so that the eigenvalues fall as those of faces do.
inline ByteMatrix fading_noise(int rows, int columns) {
  ByteMatrix samples = noise(rows, columns);
  std::uint8_t* byte = samples.data();
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) *byte++ /= std::min(1 + c / 3, 100);
  }
  return samples;
}

inline Matrix<double> as_doubles(const ByteMatrix& bytes) {
  Matrix<double> doubles(bytes.rows(), bytes.columns());
  std::ranges::copy(bytes.values(), doubles.data());
  return doubles;
}

inline std::vector<int> rows_from(int first, int end) {
  std::vector<int> rows(end - first);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

inline PcaOptions keeping(int count, bool standardize = false) {
  return {{.count = count}, standardize};
}

template <typename A, typename B>
double sum_of_products(std::span<A> a, std::span<B> b) {
  const A* left = a.data();
  const B* right = b.data();
  double sum = 0;
  for (std::size_t i = a.size(); i > 0; --i) sum += static_cast<double>(*left++) * *right++;
  return sum;
}

/// The larger, or NaN if either is, which `std::max` would hide.
inline double worse(double a, double b) { return a > b || std::isnan(a) ? a : b; }

/// The largest entry of WᵀW - I.
template <typename T>
double orthonormality_error(const Matrix<T>& rows) {
  double worst = 0;
  for (int i = 0; i < rows.rows(); ++i) {
    for (int j = 0; j <= i; ++j) {
      worst = worse(worst, std::abs(sum_of_products(rows.row(i), rows.row(j)) - (i == j ? 1 : 0)));
    }
  }
  return worst;
}

/// The largest relative error of `values` against the leading `expected`.
inline double relative_error(const std::vector<double>& values,
                             const std::vector<double>& expected) {
  double worst = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    worst = worse(worst, std::abs(values[i] / expected.at(i) - 1));
  }
  return worst;
}

}  // namespace eigenface::test
