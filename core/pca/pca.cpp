#include "core/pca/pca.h"

#include "core/base/eigen_view.h"
#include "core/pca/products.h"
#include "core/pca/sign.h"
#include "core/pca/symmetric_eigen.h"

namespace eigenface {
namespace {

Matrix<double> transposed(const Matrix<double>& matrix) {
  Matrix<double> result(matrix.columns(), matrix.rows());
  view(result) = view(matrix).transpose();
  return result;
}

Matrix<double> centre(const ByteMatrix& samples, bool standardize, Basis& basis) {
  Matrix<double> x(samples.rows(), samples.columns());
  view(x) = view(samples).cast<double>();
  for (auto column : view(x).colwise()) {
    basis.mean.push_back(column.sum() / std::max(1, x.rows()));
    column.array() -= basis.mean.back();
    if (!standardize) continue;
    const double deviation = column.norm() / std::sqrt(std::max(1, x.rows() - 1));
    basis.scale.push_back(deviation > 0 ? deviation : 1);
    column /= basis.scale.back();
  }
  return x;
}

}  // namespace

PcaFit fit_pca(const ByteMatrix& samples, const PcaOptions& options, const Job& job) {
  PcaFit fit;
  Basis& basis = fit.basis;
  basis.samples = samples.rows();
  job.report(Message::tr("Finding the components"), 0);
  const Matrix<double> x = centre(samples, options.standardize, basis);
  const Matrix<double> xt = transposed(x);
  const bool small = x.rows() <= x.columns();
  fit.route = small ? PcaRoute::SmallMatrix : PcaRoute::Covariance;
  const Matrix<double>& side = small ? x : xt;
  const Eigenpairs pairs = solve_symmetric(row_products(side, side, job), side.rows(), job);
  const double degrees = std::max(1, x.rows() - 1);
  basis.total_variance = view(x).squaredNorm() / degrees;
  for (const double value : pairs.values) {
    if (value > 1e-11 * pairs.values[0]) basis.eigenvalues.push_back(value / degrees);
  }
  const ComponentChoice& choice = options.components;
  const int asked = choice.count.value_or(
      count_for_variance(basis.eigenvalues, basis.total_variance, choice.variance));
  const int k = std::min<int>(std::max(asked, choice.at_least), std::ssize(basis.eigenvalues));
  basis.eigenvalues.resize(k);
  Matrix<double> w = pairs.vectors.corner(k, side.rows());
  if (small) w = row_products(w, xt, job);
  basis.components = Matrix<float>(k, x.columns());
  for (int i = 0; i < k; ++i) {
    view(basis.components).row(i) = view(w).row(i).normalized().cast<float>();
    make_largest_positive(basis.components.row(i));
  }
  fit.training = project(basis, samples, k, job);
  return fit;
}

}  // namespace eigenface
