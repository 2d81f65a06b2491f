#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/decomposition/pca/workspace.h"
#include "core/linalg/symmetric_eigen.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

/// One full PCA of all N samples, from which that of all but one follows without starting again.
///
/// Leaving out the centred sample z takes N / (N - 1) zzᵀ from the scatter matrix. Along the full
/// fit's components that matrix is diagonal, so what remains is quick to solve, and exactly.
class LeavingOut {
 public:
  /// From the centred samples' dot products.
  LeavingOut(SymmetricMatrix small, const Job& job);

  /// Gives nothing unless `training` is all the samples but one or two, such as an image and its
  /// mirror image; nor if those dwarf the others, whose digits would then be lost.
  std::optional<FoldFit> fit_fold(std::span<const int> training, std::span<const int> probes,
                                  const ComponentChoice& choice, const Job& job) const;

 private:
  /// The change in a fit when some samples leave it.
  struct Departure {
    std::vector<std::vector<double>> losses;  ///< The scatter matrix loses zzᵀ for each.
    std::vector<double> shift;                ///< From the new mean to the old.
    double trace;                             ///< What is left of it.
  };
  Departure departure_of(std::span<const int> absent) const;
  Eigenpairs solve_after(const Departure& departure, const ComponentChoice& choice,
                         const Job& job) const;
  /// Each sample's dot product with every new component, and last with the shift.
  Matrix<float> products_with(const Eigenpairs& pairs, const Departure& departure,
                              const Job& job) const;
  void add_faint_products(int first, const Eigenpairs& pairs, const Departure& departure,
                          Matrix<float>& products, const Job& job) const;

  std::vector<double> squared_lengths_;
  std::vector<double> values_;
  Matrix<double> scores_;  ///< N x rank.
  Matrix<float> rounded_scores_;
};

}  // namespace eigenface
