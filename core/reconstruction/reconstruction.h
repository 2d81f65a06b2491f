#pragma once

#include <optional>
#include <vector>

#include "core/decomposition/pca/basis.h"
#include "core/images/image.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct Reconstruction {
  int components = 0;
  std::vector<float> weights;
  std::vector<float> levels;   ///< mean + Wz, before rounding and clipping.
  double rmse = 0;             ///< In grey levels.
  std::optional<double> psnr;  ///< In decibels; absent when the reconstruction is exact.
  double mse = 0;              ///< The square of `rmse`.
};

/// Rebuilds a prepared face from its first `components` weights, or as many as the basis holds.
/// Throws `Error` (BadOption) if the face is not of the basis's size.
Reconstruction reconstruct_face(const Basis& basis, const Image& face, int components);
/// The same from the face's own `weights`, so that one projection serves every k.
Reconstruction reconstruct_face(const Basis& basis, const Image& face, int components,
                                std::span<const float> weights);

/// The RMSE, in grey levels, of these prepared faces together: entry k is with k components, from 0
/// to all that the basis holds. Empty when there are no faces.
std::vector<double> error_curve(const Basis& basis, const ByteRows& faces, const Job& job = {});

/// The same from the faces' projections. Only a standardised basis needs the faces too.
std::vector<double> error_curve(const Basis& basis, const Projections& projections,
                                const ByteRows& faces, const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
