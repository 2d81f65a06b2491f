#pragma once

#include <optional>

#include "core/decomposition/pca/pca.h"

namespace eigenface {

/// The rest of `fit_pca` where XᵀX is not small: there are more samples than pixels, or many
/// thousands of each. It then finds the eigenvectors of XXᵀ, which need no lifting. Gives nothing
/// where the small matrix is the quicker way.
std::optional<PcaFit> fit_if_not_small(const ByteRows& samples, const Basis& measured,
                                       const ComponentChoice& choice, const Job& job);

}  // namespace eigenface
