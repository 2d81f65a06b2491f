#pragma once

#include <span>

#include "core/linalg/solvers/dense.h"

namespace eigenface {

/// The leading eigenpairs of diag(values) - zzᵀ, each in time proportional to the size. `values`
/// are above zero and falling.
///
/// The eigenvalues are the roots m of the secular equation Σ zᵢ² / (valueᵢ - m) = 1, one below each
/// value, and a root's eigenvector has the entries zᵢ / (valueᵢ - m) (Bunch, Nielsen and Sorensen
/// 1978).
Eigenpairs solve_downdated(std::span<const double> values, std::span<const double> z,
                           const KeepRule& keep, const Job& job);

}  // namespace eigenface
