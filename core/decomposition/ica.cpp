// FastICA (Hyvärinen 1999). Whitened weights stay uncorrelated under any rotation, so it seeks the
// rotation that makes each of them least like a Gaussian, as log cosh measures that.

#include <algorithm>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/base/random.h"
#include "core/decomposition/mixtures.h"
#include "core/linalg/multiply.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface {
namespace {

/// (AAᵀ)^(-1/2) A: the orthonormal rows that are nearest to those of A.
Matrix<double> nearest_rotation(const Matrix<double>& rows, const Job& job) {
  Eigenpairs pairs = solve_symmetric(row_products(rows, rows, job), rows.rows(), job);
  for (int k = 0; k < rows.rows(); ++k) {
    view(pairs.vectors).row(k) /=
        std::pow(std::max(pairs.values[k], 1e-14 * pairs.values[0]), 0.25);
  }
  return matrix_product(transposed(pairs.vectors), matrix_product(pairs.vectors, rows, job), job);
}

/// Newton's step for each direction w: mean(z tanh(wᵀz)) - mean(tanh'(wᵀz)) w. `white` is K x N.
Matrix<double> less_gaussian(const Matrix<double>& rotation, const Matrix<double>& white,
                             const Job& job) {
  Matrix<double> squashed = matrix_product(rotation, white, job);
  for (double& value : squashed.values()) value = std::tanh(value);
  Matrix<double> next = row_products(squashed, white, job);
  for (int k = 0; k < next.rows(); ++k) {
    view(next).row(k) -=
        (white.columns() - view(squashed).row(k).squaredNorm()) * view(rotation).row(k);
  }
  return nearest_rotation(next, job);
}

/// 1 - |cos| of the largest angle by which a direction has turned.
double largest_turn(const Matrix<double>& before, const Matrix<double>& after) {
  return 1 - view(before).cwiseProduct(view(after)).rowwise().sum().cwiseAbs().minCoeff();
}

/// Two thirds of the way to `goal`. On faces, whole steps often swing to and fro for ever.
Matrix<double> damped_step(const Matrix<double>& rotation, Matrix<double> goal, const Job& job) {
  for (int k = 0; k < goal.rows(); ++k) {
    auto direction = view(goal).row(k);
    const double weight = std::copysign(2, direction.dot(view(rotation).row(k)));
    direction = weight * direction + view(rotation).row(k);
  }
  return nearest_rotation(goal, job);
}

}  // namespace

Decomposition decompose_ica(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job) {
  constexpr int kMostIterations = 500;
  constexpr double kLeastTurn = 1e-5;
  Decomposition result = decompose_pca(samples, options, job);
  const int count = result.components.rows();
  if (count == 0) return result;

  Matrix<double> white = converted<double>(transposed(result.weights));
  for (int k = 0; k < count; ++k) {
    const double deviation =
        std::sqrt(result.eigenvalues[k] * (samples.rows() - 1) / samples.rows());
    view(white).row(k) /= deviation;
    view(result.components).row(k) *= static_cast<float>(deviation);
  }
  Random random(options.seed);
  Matrix<double> rotation(count, count);
  for (double& entry : rotation.values()) entry = random.normal();
  rotation = nearest_rotation(rotation, job);

  for (result.converged = false; !result.converged && result.iterations < kMostIterations;) {
    job.report(Message::tr("Finding independent components"),
               1.0 * result.iterations++ / kMostIterations);
    const Matrix<double> next = less_gaussian(rotation, white, job);
    result.converged = largest_turn(rotation, next) < kLeastTurn;
    rotation = damped_step(rotation, next, job);
  }
  // Turning both factors alike leaves their product, and so PCA's error.
  result.weights = transposed(converted<float>(matrix_product(rotation, white, job)));
  result.components = matrix_product(converted<float>(rotation), result.components, job);
  result.eigenvalues.clear();
  put_in_standard_form(result);
  return result;
}

}  // namespace eigenface
