#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/decomposition/pca/pca.h"

namespace eigenface {

class SymmetricMatrix;

/// PCA of some rows, and where other rows fall in it. There are no eigenfaces here, so a
/// component's sign is arbitrary, which no distance notices.
struct FoldFit {
  std::vector<double> eigenvalues;
  double total_variance = 0;
  Projections training;
  Projections probes;
};

/// Fits many subsets of the same samples from one matrix of their dot products.
///
/// A dot product involves only its two samples, and each fit centres by its own training rows, so
/// no fit learns anything from a row outside them. Standardised fits, sets with too many rows for
/// that matrix, and fits of more rows than pixels are computed from the pixels each time. Fits may
/// run on several threads at once.
class PcaWorkspace {
 public:
  /// The dot products are computed on first need.
  PcaWorkspace(ByteRows samples, bool standardize);
  ~PcaWorkspace();

  const ByteRows& samples() const;
  bool is_standardized() const;

  /// XᵀX of all the rows, whose mean and deviations `measured` has.
  SymmetricMatrix small_matrix(const Basis& measured, const Job& job) const;

  FoldFit fit_fold(std::span<const int> training, std::span<const int> probes,
                   const ComponentChoice& components, const Job& job = {}) const;

  /// Computes the dot products now, on all the job's threads, before folds start on one each.
  void prepare(const Job& job) const;

  /// Call it before many folds that each leave out only one or two rows. It costs one full
  /// decomposition, from which such folds then follow quickly, and the same to within rounding.
  void prepare_leave_one_out(const Job& job);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// PCA of all the rows: what training runs. It leaves their dot products for the folds.
PcaFit fit_pca(const PcaWorkspace& faces, const ComponentChoice& choice, const Job& job = {});

}  // namespace eigenface
