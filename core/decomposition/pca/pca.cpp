#include "core/decomposition/pca/pca.h"

#include <utility>

#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/lift.h"
#include "core/decomposition/pca/matrix_free.h"
#include "core/decomposition/pca/memory.h"
#include "core/decomposition/pca/routes.h"
#include "core/decomposition/pca/scatter.h"
#include "core/linalg/sign.h"

namespace eigenface {

PcaFit fit_by_small_matrix(const ByteMatrix& samples, Basis basis, SymmetricMatrix small,
                           const ComponentChoice& choice, const Job& job) {
  std::vector<double> squared_lengths = small.diagonal();
  basis.total_variance = to_variance(small.trace(), basis.samples);
  // 3. Eigenvectors: XᵀX v = s v.
  Eigenpairs pairs = leading_eigenpairs(std::move(small), choice, job);
  basis.eigenvalues = to_variances(pairs.values, basis.samples);
  // 4. Lift: w = Xv / √s is a unit eigenvector of XXᵀ.
  basis.components = lift(CentredSamples(block_of(samples), basis), pairs, job);
  // 5. Project: z = Wᵀx.
  Projections training{own_weights(pairs), std::move(squared_lengths)};
  return {std::move(basis), std::move(training), PcaRoute::SmallMatrix};
}

static PcaFit fit_by_covariance(const ByteMatrix& samples, Basis basis, SymmetricMatrix scatter,
                                const ComponentChoice& choice, const Job& job) {
  basis.total_variance = to_variance(scatter.trace(), basis.samples);
  // 3. Eigenvectors: XXᵀ w = s w. 4. They are the eigenfaces already.
  const Eigenpairs pairs = leading_eigenpairs(std::move(scatter), choice, job);
  basis.eigenvalues = to_variances(pairs.values, basis.samples);
  basis.components = Matrix<float>(pairs.vectors.rows(), basis.dimensions());
  copy_block(block_of(pairs.vectors), block_of(basis.components));
  for (int i = 0; i < basis.count(); ++i) make_largest_positive(basis.components.row(i));
  // 5. Project: z = Wᵀx.
  Projections training = project(basis, samples, basis.count(), job);
  return {std::move(basis), std::move(training), PcaRoute::Covariance};
}

PcaFit fit_pca(const ByteMatrix& samples, const PcaOptions& options, const Job& job) {
  const ComponentChoice& choice = options.components;
  require_memory_for_fit(samples.rows(), samples.columns(), least_count(choice));
  // 1. Centre: X is the samples less their mean.
  const Basis basis = measure_samples(samples, options.standardize, job);
  // A few components of a very large set are found sooner by skipping step 2.
  const int products = products_worth_trying(samples.rows(), samples.columns());
  if (auto fit = fit_without_matrix(samples, basis, choice, products, job)) return std::move(*fit);
  // 2. Form the smaller of XᵀX (N x N) and XXᵀ (D x D).
  return samples.rows() <= samples.columns()
             ? fit_by_small_matrix(samples, basis, small_matrix(samples, basis, job), choice, job)
             : fit_by_covariance(samples, basis, scatter_matrix(samples, basis, job), choice, job);
}

}  // namespace eigenface
