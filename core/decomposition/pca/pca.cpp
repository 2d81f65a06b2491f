#include "core/decomposition/pca/pca.h"

#include <utility>

#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/covariance.h"
#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/lift.h"
#include "core/decomposition/pca/memory.h"
#include "core/decomposition/pca/variance.h"
#include "core/decomposition/pca/workspace.h"

namespace eigenface {

PcaFit fit_pca(const PcaWorkspace& faces, const ComponentChoice& choice, const Job& job) {
  const ByteRows& samples = faces.samples();
  require_memory_for_fit(samples.rows(), samples.columns(), least_count(choice));

  // 1. Centre: X holds the N faces less their mean.
  Basis basis = measure_samples(samples, faces.is_standardized(), job);
  const CentredSamples x(samples, basis);
  // Where XᵀX would not be the small matrix, or too large to form, another route takes over.
  if (auto fit = fit_if_not_small(samples, basis, choice, job)) return std::move(*fit);

  // 2. Small matrix: XᵀX is N x N, where the covariance would be D x D.
  SymmetricMatrix small = faces.small_matrix(basis, job);
  basis.total_variance = to_variance(small.trace(), basis.samples);
  Projections training{{}, small.diagonal()};

  // 3. Eigenvectors: XᵀX v = s v.
  Eigenpairs pairs = leading_eigenpairs(std::move(small), choice, job);
  basis.eigenvalues = to_variances(pairs.values, basis.samples);

  // 4. Lift: w = Xv / √s is a unit eigenvector of XXᵀ, an eigenface.
  basis.components = lift(x, pairs, job);

  // 5. Project: z = Wᵀx, which for these faces is √s v.
  training.weights = own_weights(pairs);
  return {std::move(basis), std::move(training), PcaRoute::SmallMatrix};
}

PcaFit fit_pca(const ByteRows& samples, const PcaOptions& options, const Job& job) {
  return fit_pca(PcaWorkspace(samples, options.standardize), options.components, job);
}

}  // namespace eigenface
