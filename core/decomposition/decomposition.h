#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/byte_rows.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct DecompositionOptions {
  int components = 16;  ///< The rank caps it.
  std::uint64_t seed = 0;
  /// σ in kernel PCA's exp(-d² / 2σ²). By default σ² is the total variance.
  std::optional<double> kernel_width{};
};

/// N samples of D bytes as mixtures of K pictures: sample ≈ mean + weights x components.
struct Decomposition {
  std::vector<double> mean{};  ///< D values; empty where the parts alone add up to the sample.
  Matrix<float> components{};  ///< K x D, each row of unit length, the strongest first.
  Matrix<float> weights{};     ///< N x K.
  std::vector<double> eigenvalues{};  ///< Of PCA and kernel PCA, divided by N - 1.
  /// Of the rebuilt samples, over all pixels. Absent for kernel PCA, which rebuilds none.
  std::optional<double> rmse{};
  std::optional<double> kernel_width{};
  int iterations = 0;     ///< 0 for a method that solves directly.
  bool converged = true;  ///< False if it stopped at its limit of iterations.
};

/// Orthogonal pictures that keep the most variance.
Decomposition decompose_pca(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job = {});

/// Non-negative matrix factorisation. Nothing may be subtracted, so the pictures become parts.
Decomposition decompose_nmf(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job = {});

/// Independent component analysis: other axes for PCA's subspace, along which the weights are not
/// only uncorrelated but as independent as can be.
Decomposition decompose_ica(const ByteRows& samples, const DecompositionOptions& options,
                            const Job& job = {});

/// PCA after the Gaussian kernel's feature map. A component lies in that map's space and is no
/// picture, so what is given instead is how the pixels vary with its weight.
Decomposition decompose_kernel_pca(const ByteRows& samples, const DecompositionOptions& options,
                                   const Job& job = {});

struct DecompositionMethod {
  std::string_view word;  ///< As the command line spells it.
  Message label;
  Decomposition (*fit)(const ByteRows& samples, const DecompositionOptions& options,
                       const Job& job);
};

std::vector<DecompositionMethod> decomposition_methods();

}  // namespace eigenface
#pragma GCC visibility pop
