#pragma once

#include <cassert>
#include <cmath>

#include "core/linalg/blocks.h"
#include "core/linalg/kernels/kernels.h"

namespace eigenface {

/// C += A Bᵀ, on the job's threads.
template <typename T>
void add_row_products(ReadBlock<T> a, ReadBlock<T> b, Block<T> c, const Job& job) {
  constexpr int kSide = 48;
  constexpr int kDepth = 16384 / sizeof(T);
  const int across = pieces_in(b.rows, kSide);
  const bool worth_threads = 1.0 * a.rows * b.rows * a.columns > 4e6;
  parallel_for(pieces_in(a.rows, kSide) * across, worth_threads ? job : job.serial(), [&](int i) {
    const int row = i / across * kSide;
    const int column = i % across * kSide;
    for (int first = 0; first < a.columns; first += kDepth) {
      real_kernels<T>().add_row_products(a.some_rows(row, kSide).some_columns(first, kDepth),
                                         b.some_rows(column, kSide).some_columns(first, kDepth),
                                         c.some_rows(row, kSide).some_columns(column, kSide));
    }
  });
}

/// C += A B, on the job's threads.
template <typename T>
void add_product(ReadBlock<T> a, ReadBlock<T> b, Block<T> c, const Job& job) {
  constexpr int kSide = 192;
  const int across = pieces_in(b.columns, kSide);
  const bool worth_threads = 1.0 * a.rows * b.rows * b.columns > 4e6;
  parallel_for(pieces_in(a.rows, kSide) * across, worth_threads ? job : job.serial(), [&](int i) {
    const int row = i / across * kSide;
    const int column = i % across * kSide;
    real_kernels<T>().add_product(a.some_rows(row, kSide), b.some_columns(column, kSide),
                                  c.some_rows(row, kSide).some_columns(column, kSide));
  });
}

/// A Bᵀ: the dot product of every row of `a` with every row of `b`.
template <typename T>
Matrix<T> row_products(const Matrix<T>& a, const Matrix<T>& b, const Job& job = {}) {
  Matrix<T> result(a.rows(), b.rows());
  assert(result.empty() || a.columns() == b.columns());
  add_row_products(block_of(a), block_of(b), block_of(result), job);
  return result;
}

/// A B.
template <typename T>
Matrix<T> matrix_product(const Matrix<T>& a, const Matrix<T>& b, const Job& job) {
  Matrix<T> result(a.rows(), b.columns());
  add_product(block_of(a), block_of(b), block_of(result), job);
  return result;
}

inline double dot(const double* a, const double* b, int count) {
  double sum = 0;
  real_kernels<double>().add_row_products({a, 0, 1, count}, {b, 0, 1, count}, {&sum, 0, 1, 1});
  return sum;
}

/// Scales to unit length, unless all are zero, and returns the length that it had.
inline double normalise(double* values, int count) {
  const double length = std::sqrt(dot(values, values, count));
  const double factor = length > 0 ? 1 / length : 0;
  for (int i = 0; i < count; ++i) values[i] *= factor;
  return length;
}

/// Takes from each of `vectors` its projection on the orthonormal rows of `basis`.
inline void remove_projections(Block<double> vectors, Block<const double> basis, const Job& job) {
  if (basis.rows == 0) return;
  Matrix<double> overlaps(vectors.rows, basis.rows);
  add_row_products(vectors, basis, block_of(overlaps), job);
  for (double& overlap : overlaps.values()) overlap = -overlap;
  add_product(block_of(overlaps), basis, vectors, job);
}

}  // namespace eigenface
