#include "tests/core/pca/oracle/direct_svd.h"

#include <Eigen/SVD>
#include <cmath>

#include "core/base/eigen_view.h"

namespace eigenface::test {

DirectPca direct_svd(const Matrix<double>& samples, bool standardize) {
  const double degrees = samples.rows() - 1;
  Eigen::MatrixXd x = view(samples);
  for (auto column : x.colwise()) {
    column.array() -= column.mean();
    if (standardize && column.norm() > 0) column *= std::sqrt(degrees) / column.norm();
  }
  const Eigen::JacobiSVD<Eigen::MatrixXd> svd(x, Eigen::ComputeThinV);
  DirectPca pca{{}, Matrix<double>(static_cast<int>(svd.matrixV().cols()), samples.columns())};
  for (const double sigma : svd.singularValues())
    pca.eigenvalues.push_back(sigma * sigma / degrees);
  view(pca.components) = svd.matrixV().transpose();
  return pca;
}

}  // namespace eigenface::test
