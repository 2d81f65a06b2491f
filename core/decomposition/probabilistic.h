#pragma once

// Probabilistic PCA (Tipping and Bishop 1999) reads a basis as a story of how faces arise:
// x = mean + Wz + noise, with Gaussian weights z and the same Gaussian noise on every pixel. Some
// of a face's pixels then tell the likeliest z, and that tells the others.

#include <cstdint>
#include <span>
#include <vector>

#include "core/decomposition/pca/basis.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct FilledIn {
  /// The known pixels as they were, and the posterior mean of the hidden ones, not clipped.
  std::vector<float> levels;
  std::vector<float> weights;
  /// The variance that the components leave, spread over the directions that they leave.
  double noise_variance = 0;
};

/// `hidden` has a flag for each pixel, and the sample is not read where that is not zero. It uses
/// the first `count` components, or as many as there are; with none, the guess is the mean.
FilledIn fill_in(const Basis& basis, std::span<const std::uint8_t> sample,
                 std::span<const std::uint8_t> hidden, int count);

/// The RMSE over the hidden pixels alone; 0 if there are none.
double hidden_rmse(std::span<const float> levels, std::span<const std::uint8_t> truth,
                   std::span<const std::uint8_t> hidden);

}  // namespace eigenface
#pragma GCC visibility pop
