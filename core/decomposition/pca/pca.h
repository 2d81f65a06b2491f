#pragma once

#include <optional>

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/decomposition/pca/basis.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// How many components to compute. The rank always caps it: null directions are never kept.
struct ComponentChoice {
  std::optional<int> count{};  ///< Exactly this many, or else:
  double variance = 0.95;      ///< the fewest that hold this share of the total variance.
  int at_least = 0;            ///< A floor under either answer.
};

struct PcaOptions {
  ComponentChoice components{};
  bool standardize = false;
};

enum class PcaRoute {
  SmallMatrix,  ///< The N x N matrix XᵀX, whose eigenvectors are then lifted.
  Covariance,   ///< The D x D matrix XXᵀ, when there are more samples than attributes.
};

struct PcaFit {
  Basis basis;
  Projections training;  ///< Of the samples that were fitted.
  PcaRoute route = PcaRoute::SmallMatrix;
};

/// Principal component analysis of N samples (the rows) of D bytes each.
///
/// With X the D x N matrix of centred samples, it finds the orthonormal W that maximises the
/// projected variance tr(WᵀXXᵀW): the top eigenvectors of XXᵀ. If XᵀX v = s v, then Xv is an
/// eigenvector of XXᵀ with the same s, so it solves whichever of the two problems is smaller.
///
/// One sample, or equal samples, give a basis with no components. Throws `Error` (TooLarge), before
/// any work, when neither matrix fits in memory.
PcaFit fit_pca(const ByteRows& samples, const PcaOptions& options, const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
