#pragma once

#include <optional>

#include "core/decomposition/pca/pca.h"

namespace eigenface {

/// How many products with XXᵀ cost as much as forming the smaller matrix and using that instead.
/// It is 0 for a set of ordinary size.
int products_worth_trying(int samples, int dimensions);

/// The rest of `fit_pca` without forming either matrix. A few eigenvectors of XXᵀ need only its
/// products with a few hundred vectors, and each is X(Xᵀw): two passes over the samples.
///
/// Gives nothing if `most_products` are too few, or a component is too faint for sums in float.
std::optional<PcaFit> fit_without_matrix(const ByteRows& samples, Basis basis,
                                         const ComponentChoice& choice, int most_products,
                                         const Job& job);

}  // namespace eigenface
