#include "core/decomposition/pca/matrix_free.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/variance.h"
#include "core/linalg/multiply.h"
#include "core/linalg/sign.h"
#include "core/linalg/solvers/krylov.h"

namespace eigenface {
namespace {

/// Directions, and every sample's weight along each.
struct Directions {
  Matrix<double> vectors;
  Matrix<double> weights;
};

/// Eigenvectors of XXᵀ, good to five digits or more.
std::optional<Directions> eigenvectors_in_float(const CentredSamples& x,
                                                const ComponentChoice& choice, double trace,
                                                int most_products, const Job& job) {
  constexpr int kBlockSize = 24;
  constexpr double kResidual = 1e-5;
  constexpr double kFaintest = 2e-4;  // At a tenth of this, rounding reaches 10⁻⁶ of an eigenvalue.
  std::vector<Matrix<float>> weights_so_far;
  const auto multiply = [&](Block<const double> vectors, Block<double> products, const Job& inner) {
    const Matrix<float> images =
        x.mixed(weights_so_far.emplace_back(x.along(vectors, inner)), inner);
    for (int r = 0; r < products.rows; ++r) {
      for (int c = 0; c < products.columns; ++c) products.row(r)[c] += images(r, c);
    }
  };
  auto pairs = solve_krylov({x.dimensions(), multiply, kBlockSize, most_products, kResidual},
                            keep_rule(choice, trace), least_count(choice), job);
  if (!pairs || pairs->values.empty() || pairs->values.back() < kFaintest * pairs->values.front())
    return std::nullopt;

  // An eigenvector is a mixture of the vectors that were multiplied, and so are its weights.
  Matrix<double> weights(pairs->vectors.rows(), x.count());
  for (int end = pairs->mixtures.columns(); end > 0; weights_so_far.pop_back()) {
    const Matrix<double> last = converted<double>(weights_so_far.back());
    end -= last.rows();
    add_product(block_of(pairs->mixtures).some_columns(end, last.rows()), block_of(last),
                block_of(weights), job);
  }
  return Directions{std::move(pairs->vectors), std::move(weights)};
}

}  // namespace

int products_worth_trying(int samples, int dimensions) {
  constexpr int kLargestOrdinary = 5000;
  const double side = std::min(samples, dimensions);
  if (side <= kLargestOrdinary) return 0;
  // In multiply-adds of floats. Those of bytes are as much quicker as a word holds more of them.
  const double entries = 1.0 * samples * dimensions;
  const double forming = side * entries / 2 / best_kernels().bytes.bytes_per_word;
  const double more_for_each_product = 2.5 * entries - 2 * side * side;
  return static_cast<int>(std::min(forming / more_for_each_product, side / 4));
}

std::optional<PcaFit> fit_without_matrix(const ByteRows& samples, Basis basis,
                                         const ComponentChoice& choice, int most_products,
                                         const Job& job) {
  if (most_products <= least_count(choice)) return std::nullopt;
  const CentredSamples x(samples, basis);
  std::vector<double> lengths = project(basis, samples, 0, job.quiet()).squared_lengths;
  const double trace = std::accumulate(lengths.begin(), lengths.end(), 0.0);
  const std::optional<Directions> rough =
      eigenvectors_in_float(x, choice, trace, most_products, job);
  if (!rough) return std::nullopt;

  // PCA, in double, of the samples' weights along those vectors (a Rayleigh-Ritz step). The error
  // of its eigenvalues is the square of the vectors' error, which restores the lost digits.
  const Matrix<double>& weights = rough->weights;
  Eigenpairs turn = solve_symmetric(row_products(weights, weights, job), weights.rows(), job);
  basis.components = converted<float>(matrix_product(turn.vectors, rough->vectors, job));
  for (int k = 0; k < basis.count(); ++k) {
    if (make_largest_positive(basis.components.row(k))) negate(turn.vectors.row(k));
  }
  basis.eigenvalues = to_variances(turn.values, basis.samples);
  basis.total_variance = to_variance(trace, basis.samples);
  Projections training{transposed(converted<float>(matrix_product(turn.vectors, weights, job))),
                       std::move(lengths)};
  return PcaFit{std::move(basis), std::move(training), PcaRoute::Covariance};
}

}  // namespace eigenface
