#include "core/pca/symmetric_eigen.h"

#include <Eigen/Eigenvalues>

#include "core/base/eigen_view.h"

namespace eigenface {

Eigenpairs solve_symmetric(const Matrix<double>& matrix, int count, const Job& job) {
  job.throw_if_stopped();
  const int n = matrix.rows();
  count = std::min(count, n);
  Eigenpairs pairs{{}, Matrix<double>(count, n)};
  if (count == 0) return pairs;
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(view(matrix));
  for (int i = 0; i < count; ++i) {
    pairs.values.push_back(solver.eigenvalues()[n - 1 - i]);
    view(pairs.vectors).row(i) = solver.eigenvectors().col(n - 1 - i).transpose();
  }
  return pairs;
}

}  // namespace eigenface
