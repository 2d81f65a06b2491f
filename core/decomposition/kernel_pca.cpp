#include "core/decomposition/kernel_pca.h"

#include <cmath>
#include <utility>

#include "core/base/eigen_view.h"
#include "core/base/error.h"
#include "core/decomposition/decomposition.h"
#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/lift.h"
#include "core/decomposition/pca/memory.h"
#include "core/decomposition/pca/scatter.h"
#include "core/decomposition/pca/variance.h"
#include "core/linalg/sign.h"

namespace eigenface {
namespace {

/// Less 1, which centring would remove anyway: so a wide kernel keeps its digits.
double gaussian_kernel(double squared_distance, double width) {
  return squared_distance > 0 ? std::expm1(-squared_distance / width / width / 2) : 0;
}

struct KernelEigenpairs {
  double width;
  Eigenpairs pairs;
};

/// From the centred samples' dot products, since d² = a·a + b·b - 2 a·b.
KernelEigenpairs solve_kernel(SymmetricMatrix products, int count, std::optional<double> width,
                              const Job& job) {
  require_option(!width || *width > 0, Message::tr("The kernel's width must be above zero."));
  const double sigma = width.value_or(std::sqrt(to_variance(products.trace(), products.size())));
  const std::vector<double> squares = products.diagonal();
  products.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = 0; c < std::ssize(entries); ++c) {
      entries[c] = gaussian_kernel(squares[r] + squares[c] - 2 * entries[c], sigma);
    }
  });
  const ProductCentring centring(products, job);
  return {sigma, leading_eigenpairs(std::move(products), {count}, job)};
}

}  // namespace

KernelPca fit_kernel_pca(const Matrix<double>& points, int count, std::optional<double> width,
                         const Job& job) {
  const int n = points.rows();
  Matrix<double> centred = points;
  if (n > 0) view(centred).rowwise() -= view(points).colwise().mean();
  SymmetricMatrix products(n, job);
  products.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = 0; c < std::ssize(entries); ++c)
      entries[c] = view(centred).row(r).dot(view(centred).row(c));
  });
  auto [sigma, pairs] = solve_kernel(std::move(products), count, width, job);
  const int kept = pairs.vectors.rows();
  for (int k = 0; k < kept; ++k) make_largest_positive(pairs.vectors.row(k));

  KernelPca fit{points,
                sigma,
                to_variances(pairs.values, n),
                {n, kept},
                sample_mixtures<double>(pairs),
                std::vector<double>(kept)};
  for (int k = 0; k < kept; ++k) {
    view(fit.scores).col(k) = std::sqrt(pairs.values[k]) * view(pairs.vectors).row(k).transpose();
  }
  if (kept == 0) return fit;
  // The offsets are the same for every point, so one whose scores are known tells them.
  fit.offsets = kernel_scores(fit, points.row(0));
  for (int k = 0; k < kept; ++k) fit.offsets[k] -= fit.scores(0, k);
  return fit;
}

std::vector<double> kernel_scores(const KernelPca& fit, std::span<const double> point) {
  require_dimensions(fit.points.columns(), point.size());
  const Eigen::Map<const Eigen::RowVectorXd> place(point.data(), std::ssize(point));
  std::vector<double> scores = fit.offsets;
  negate(std::span(scores));
  for (int i = 0; i < fit.points.rows(); ++i) {
    const double likeness =
        gaussian_kernel((view(fit.points).row(i) - place).squaredNorm(), fit.width);
    for (int k = 0; k < std::ssize(scores); ++k) scores[k] += fit.mixtures(k, i) * likeness;
  }
  return scores;
}

Decomposition decompose_kernel_pca(const ByteRows& samples, const DecompositionOptions& options,
                                   const Job& job) {
  require_memory_for_kernel(samples.rows());
  const Basis measured = measure_samples(samples, false, job);
  auto [width, pairs] = solve_kernel(small_matrix(samples, measured, job), options.components,
                                     options.kernel_width, job);
  Matrix<float> pictures = lift(CentredSamples(samples, measured), pairs, job);
  for (int k = 0; k < pictures.rows(); ++k) view(pictures).row(k).normalize();
  return {.mean = measured.mean,
          .components = std::move(pictures),
          .weights = own_weights(pairs),
          .eigenvalues = to_variances(pairs.values, samples.rows()),
          .kernel_width = width};
}

}  // namespace eigenface
