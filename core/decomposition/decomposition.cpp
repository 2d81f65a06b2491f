#include "core/decomposition/decomposition.h"

#include <utility>

#include "core/decomposition/mixtures.h"
#include "core/decomposition/pca/pca.h"

namespace eigenface {

std::vector<DecompositionMethod> decomposition_methods() {
  return {
      {"pca", Message::tr("PCA"), decompose_pca},
      {"nmf", Message::tr("NMF"), decompose_nmf},
      {"ica", Message::tr("ICA"), decompose_ica},
      {"kernel-pca", Message::tr("Kernel PCA"), decompose_kernel_pca},
  };
}

Decomposition decompose_pca(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job) {
  PcaFit fit = fit_pca(samples, {{options.components}}, job);
  Decomposition result{.mean = std::move(fit.basis.mean),
                       .components = std::move(fit.basis.components),
                       .weights = std::move(fit.training.weights),
                       .eigenvalues = std::move(fit.basis.eigenvalues)};
  result.rmse = rebuilding_error(samples, result, job);
  return result;
}

}  // namespace eigenface
