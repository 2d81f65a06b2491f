#include "core/linalg/solvers/dense.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/linalg/multiply.h"
#include "core/linalg/solvers/tridiagonal.h"

namespace eigenface {
namespace {

/// Replaces x by the u whose reflection I - uuᵀ gathers x into its last entry, and returns that.
double make_reflector(std::span<double> x) {
  const double length = std::sqrt(dot(x.data(), x.data(), static_cast<int>(x.size())));
  if (length < 1e-100) {
    std::ranges::fill(x, 0);
    return 0;
  }
  const double gathered = -std::copysign(length, x.back());
  const double factor = 1 / std::sqrt(length * (length + std::abs(x.back())));
  x.back() -= gathered;
  for (double& entry : x) entry *= factor;
  return gathered;
}

void reflect_corner(SymmetricMatrix& matrix, int size, const ReflectionStep& step) {
  for (int first = 0; first < size; first += SymmetricMatrix::kStripRows) {
    Block<double> rows = matrix.strip(first);
    rows.rows = round_up(std::min(rows.rows, size - first), kRowGroup);
    best_kernels().solver.reflect_rows(rows, first, step);
  }
}

/// Householder's reduction, from the last row up. Each row is left holding its reflector.
///
/// A reflection changes the remaining corner by -vwᵀ - wvᵀ. That change waits for the pass that
/// multiplies by the next reflector, so the corner is read once for each row, not twice.
Tridiagonal reduce_to_tridiagonal(SymmetricMatrix& matrix, const Job& job) {
  const int size = matrix.size();
  const Message stage = Message::tr("Finding the eigenvectors");
  std::vector<double> diagonal(size);
  std::vector<double> couplings(size);
  AlignedMatrix<double> scratch(4, size);
  double* v = scratch.block().row(0);
  double* w = scratch.block().row(1);
  double* u = scratch.block().row(2);
  double* product = scratch.block().row(3);
  for (int i = size - 1; i >= 0; --i) {
    job.throw_if_stopped();
    if (i % 64 == 0) job.report(stage, 1 - std::pow((i + 1.0) / size, 3));
    const std::span<double> row = matrix.row(i);
    const double v_here = std::exchange(v[i], 0);
    const double w_here = std::exchange(w[i], 0);
    diagonal[i] = row[i] - 2 * v_here * w_here;
    for (int c = 0; c < i; ++c) row[c] -= v_here * w[c] + w_here * v[c];
    std::ranges::fill(row.subspan(i), 0);
    couplings[i] = make_reflector(row.first(i));

    std::copy_n(row.begin(), i + 1, u);
    std::fill_n(product, i, 0);
    reflect_corner(matrix, i, {v, w, u, product});
    const double half = dot(u, product, i) / 2;
    for (int c = 0; c < i; ++c) w[c] = product[c] - half * u[c];
    std::swap(u, v);
  }
  return {std::move(diagonal), std::move(couplings)};
}

/// Applies each row's reflection in turn, but as matrix products: the overlaps of the reflectors
/// tell how each reflection changes what the later ones see.
void apply_reflectors(Block<const double> reflectors, Block<const double> overlaps,
                      Block<double> vectors) {
  Matrix<double> amounts(reflectors.rows, vectors.rows);
  Matrix<double> transposed(vectors.rows, reflectors.rows);
  const RealKernels<double>& kernels = real_kernels<double>();
  const Block<double> each = block_of(amounts);
  kernels.add_row_products(reflectors, vectors, each);
  for (int j = 0; j < reflectors.rows; ++j) {
    kernels.add_product(overlaps.some_rows(j, 1).some_columns(0, j), each.some_rows(0, j),
                        each.some_rows(j, 1));
    for (int r = 0; r < vectors.rows; ++r) transposed(r, j) = amounts(j, r) = -amounts(j, r);
  }
  kernels.add_product(block_of(transposed), reflectors, vectors);
}

void reflect_back(const SymmetricMatrix& reflectors, Matrix<double>& vectors, const Job& job) {
  constexpr int kTogether = 24;
  constexpr int kVectorsEach = 60;
  static_assert(SymmetricMatrix::kStripRows % kTogether == 0);
  const int size = reflectors.size();
  const auto group_from = [&](int first) {
    return reflectors.strip(first)
        .some_rows(first % SymmetricMatrix::kStripRows, kTogether)
        .some_columns(0, first + kTogether);
  };
  Matrix<double> overlaps(size, kTogether);
  const auto overlaps_from = [&](int first) {
    return block_of(overlaps).some_rows(first, kTogether);
  };
  for (int first = 0; first < size; first += kTogether) {
    add_row_products(group_from(first), group_from(first), overlaps_from(first), job);
  }
  for_each_piece(vectors.rows(), kVectorsEach, job, [&](int first_vector) {
    const Block<double> some = block_of(vectors).some_rows(first_vector, kVectorsEach);
    for (int first = 0; first < size; first += kTogether) {
      job.throw_if_stopped();
      apply_reflectors(group_from(first), overlaps_from(first),
                       some.some_columns(0, first + kTogether));
    }
  });
}

}  // namespace

Eigenpairs solve_dense(SymmetricMatrix matrix, const KeepRule& keep, const Job& job) {
  const Tridiagonal tridiagonal = reduce_to_tridiagonal(matrix, job);
  Eigenpairs pairs;
  int kept = 0;
  while (kept == std::ssize(pairs.values) && kept < matrix.size()) {
    tridiagonal.extend_eigenvalues(pairs.values, job);
    kept = keep(pairs.values);
  }
  pairs.values.resize(kept);
  pairs.vectors = tridiagonal.eigenvectors(pairs.values, job);
  reflect_back(matrix, pairs.vectors, job);
  return pairs;
}

}  // namespace eigenface
