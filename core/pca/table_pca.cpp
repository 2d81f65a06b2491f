#include "core/pca/table_pca.h"

#include <cmath>
#include <limits>

#include "core/base/error.h"
#include "core/pca/products.h"
#include "core/pca/sign.h"
#include "core/pca/symmetric_eigen.h"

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

}  // namespace

TablePca fit_table_pca(const Matrix<double>& table, bool standardize) {
  const int rows = table.rows();
  const int columns = table.columns();
  if (rows < 2) {
    throw Error(ErrorKind::TooFewImages, Message::tr("PCA needs at least two rows of numbers."));
  }
  TablePca pca;
  Matrix<double> centred(rows, columns);
  Matrix<double> attributes(columns, rows);
  double raw_variance = 0;
  for (int c = 0; c < columns; ++c) {
    pca.mean.push_back(column_mean(table, c));
    const double variance = column_variance(table, c, pca.mean[c]);
    const double scale = standardize && variance > 0 ? std::sqrt(variance) : 1;
    if (standardize) pca.scale.push_back(scale);
    raw_variance += variance;
    pca.total_variance += variance / scale / scale;
    for (int r = 0; r < rows; ++r) {
      attributes(c, r) = centred(r, c) = (table(r, c) - pca.mean[c]) / scale;
    }
  }
  if (!std::isfinite(raw_variance * rows)) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("The values are so large that their variance cannot be computed."),
                Message::tr("Use a larger unit."));
  }

  Eigenpairs pairs = solve_symmetric(row_products(attributes, attributes), columns);
  const double noise = 4 * columns * std::numeric_limits<double>::epsilon() * pca.total_variance;
  for (int i = 0; i < columns; ++i) {
    const double variance = pairs.values[i] / (rows - 1);
    pca.eigenvalues.push_back(variance > noise && i < rows - 1 ? variance : 0);
    make_largest_positive(pairs.vectors.row(i));
  }
  pca.loadings = std::move(pairs.vectors);
  pca.scores = row_products(centred, pca.loadings);
  return pca;
}

}  // namespace eigenface
