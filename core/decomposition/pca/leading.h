#pragma once

#include "core/decomposition/pca/pca.h"
#include "core/linalg/solvers/dense.h"

namespace eigenface {

/// The chosen eigenpairs of XᵀX or XXᵀ, never a null direction, by the quicker solver.
Eigenpairs leading_eigenpairs(SymmetricMatrix matrix, const ComponentChoice& choice,
                              const Job& job);

/// `choice` as a solver takes it, for a matrix with this trace.
KeepRule keep_rule(const ComponentChoice& choice, double trace);

/// The number of components that `choice` asks for, whatever the eigenvalues turn out to be.
int least_count(const ComponentChoice& choice);

}  // namespace eigenface
