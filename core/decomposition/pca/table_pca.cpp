#include "core/decomposition/pca/table_pca.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/error.h"
#include "core/linalg/multiply.h"
#include "core/linalg/sign.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface {
namespace {

/// Summed about the first value, so that a constant column's mean is exactly that value.
double column_mean(const Matrix<double>& table, int column) {
  double sum = 0;
  for (int r = 0; r < table.rows(); ++r) sum += table(r, column) - table(0, column);
  return table(0, column) + sum / table.rows();
}

double column_variance(const Matrix<double>& table, int column, double mean) {
  double sum = 0;
  for (int r = 0; r < table.rows(); ++r) sum += std::pow(table(r, column) - mean, 2);
  return sum / (table.rows() - 1);
}

/// Fills in the mean, the scale and the total variance, and returns the centred table.
Matrix<double> centre_table(const Matrix<double>& table, bool standardize, TablePca& pca) {
  Matrix<double> centred(table.rows(), table.columns());
  double raw_variance = 0;
  for (int c = 0; c < table.columns(); ++c) {
    pca.mean.push_back(column_mean(table, c));
    const double variance = column_variance(table, c, pca.mean[c]);
    const double scale = standardize && variance > 0 ? std::sqrt(variance) : 1;
    if (standardize) pca.scale.push_back(scale);
    raw_variance += variance;
    pca.total_variance += variance / scale / scale;
    for (int r = 0; r < table.rows(); ++r) centred(r, c) = (table(r, c) - pca.mean[c]) / scale;
  }
  if (!std::isfinite(raw_variance * table.rows())) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("The values are so large that their variance cannot be computed."),
                Message::tr("Use a larger unit."));
  }
  return centred;
}

/// The variance along a direction that is no more than the rounding of the table's values.
double rounding_variance(const TablePca& pca, std::span<const double> direction) {
  double size = 10 * std::sqrt(pca.total_variance);
  for (int c = 0; c < std::ssize(direction); ++c) {
    size += std::abs(direction[c] * pca.mean[c]) / (pca.scale.empty() ? 1 : pca.scale[c]);
  }
  return std::pow(1e-14 * size, 2);
}

/// Turns the loadings from `first` on into the principal axes of the space that they span.
void solve_from(int first, const Matrix<double>& centred, TablePca& pca) {
  const int count = centred.columns() - first;
  Matrix<double> axes(count, centred.columns());
  const Block<double> loadings = block_of(pca.loadings).some_rows(first, count);
  copy_block(loadings, block_of(axes));
  const Matrix<double> scores = row_products(axes, centred);
  const Eigenpairs pairs = solve_symmetric(row_products(scores, scores), count);
  std::ranges::fill(pca.loadings.values().last(axes.values().size()), 0);
  add_product(block_of(pairs.vectors), block_of(axes), loadings, {});
  for (int i = 0; i < count; ++i) {
    pca.eigenvalues[first + i] = pairs.values[i] / (centred.rows() - 1);
  }
}

}  // namespace

TablePca fit_table_pca(const Matrix<double>& table, bool standardize) {
  if (table.rows() < 2) {
    throw Error(ErrorKind::TooFewImages, Message::tr("PCA needs at least two rows of numbers."));
  }
  const int columns = table.columns();
  TablePca pca;
  const Matrix<double> centred = centre_table(table, standardize, pca);
  pca.eigenvalues.resize(columns);
  pca.loadings = Matrix<double>(columns, columns);
  for (int c = 0; c < columns; ++c) pca.loadings(c, c) = 1;

  // Columns in very different units give eigenvalues too far apart for one solution to resolve, so
  // the faint ones are solved again among themselves.
  const int most = std::min(columns, table.rows() - 1);
  const auto is_real = [&](int i) {
    return i < most && pca.eigenvalues[i] > rounding_variance(pca, pca.loadings.row(i));
  };
  int rank = 0;
  while (rank < most) {
    solve_from(rank, centred, pca);
    if (!is_real(rank)) break;
    const double faint = 1e-4 * pca.eigenvalues[rank];
    while (is_real(rank) && pca.eigenvalues[rank] > faint) ++rank;
  }
  std::fill(pca.eigenvalues.begin() + rank, pca.eigenvalues.end(), 0);
  for (int i = 0; i < columns; ++i) make_largest_positive(pca.loadings.row(i));
  pca.scores = row_products(centred, pca.loadings);
  return pca;
}

}  // namespace eigenface
