#include "core/decomposition/pca/covariance.h"

#include <utility>

#include "core/decomposition/pca/leading.h"
#include "core/decomposition/pca/matrix_free.h"
#include "core/decomposition/pca/scatter.h"
#include "core/decomposition/pca/variance.h"
#include "core/linalg/sign.h"

namespace eigenface {

std::optional<PcaFit> fit_if_not_small(const ByteRows& samples, const Basis& measured,
                                       const ComponentChoice& choice, const Job& job) {
  const int products = products_worth_trying(samples.rows(), samples.columns());
  if (auto fit = fit_without_matrix(samples, measured, choice, products, job)) return fit;
  if (samples.rows() <= samples.columns()) return std::nullopt;

  Basis basis = measured;
  SymmetricMatrix scatter = scatter_matrix(samples, basis, job);
  basis.total_variance = to_variance(scatter.trace(), basis.samples);
  const Eigenpairs pairs = leading_eigenpairs(std::move(scatter), choice, job);
  basis.eigenvalues = to_variances(pairs.values, basis.samples);
  basis.components = converted<float>(pairs.vectors);
  for (int i = 0; i < basis.count(); ++i) make_largest_positive(basis.components.row(i));
  Projections training = project(basis, samples, basis.count(), job);
  return PcaFit{std::move(basis), std::move(training), PcaRoute::Covariance};
}

}  // namespace eigenface
