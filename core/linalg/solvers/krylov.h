#pragma once

#include <optional>

#include "core/linalg/solvers/dense.h"
#include "core/linalg/solvers/krylov_space.h"

namespace eigenface {

/// The leading eigenpairs (s, v) of a large matrix S with no negative eigenvalue, each with
/// ‖Sv - sv‖ ≤ 10⁻⁶ s, which bounds the error of s. `expected` is a lower estimate of their number.
///
/// Gives nothing when so many are kept that the dense solver is the quicker way.
std::optional<Eigenpairs> solve_krylov(const SymmetricMatrix& matrix, const KeepRule& keep,
                                       int expected, const Job& job);

struct KrylovProblem {
  int size;
  MatrixProduct multiply;
  int block_size;
  int most_vectors;  ///< Past this many products, another way is quicker.
  double tolerance;  ///< Of ‖Sv - sv‖ / s.
};

struct KrylovPairs : Eigenpairs {
  /// A row for each eigenvector: how much it holds of each of the last vectors to be multiplied.
  Matrix<double> mixtures;
};

/// The same for a matrix that is known only by its products.
std::optional<KrylovPairs> solve_krylov(const KrylovProblem& problem, const KeepRule& keep,
                                        int expected, const Job& job);

}  // namespace eigenface
