#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/byte_rows.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// A face space: the mean, and k orthonormal directions in order of falling variance.
struct Basis {
  std::vector<double> mean;  ///< D values.
  /// D deviations when standardised (1 for a constant attribute), otherwise empty.
  std::vector<double> scale;
  /// k x D: each row is an eigenface, with its entry of largest magnitude positive.
  Matrix<float> components;
  std::vector<double> eigenvalues;  ///< k variances, divided by N - 1. All are above zero.
  double total_variance = 0;        ///< Of the data, not of the kept components.
  int samples = 0;                  ///< N.

  int count() const { return components.rows(); }
  int dimensions() const { return static_cast<int>(mean.size()); }
  bool operator==(const Basis&) const = default;
};

/// Where a sample lies in a face space.
struct Projection {
  std::vector<float> weights;  ///< z = Wᵀ(x - mean).
  double squared_length = 0;   ///< ‖x - mean‖², after standardising if the basis does.
};

/// `Projection` for many samples, one in each row.
struct Projections {
  Matrix<float> weights;
  std::vector<double> squared_lengths;

  bool operator==(const Projections&) const = default;
};

/// Projects onto the first `count` components.
Projection project(const Basis& basis, std::span<const std::uint8_t> sample, int count);
Projections project(const Basis& basis, const ByteRows& samples, int count, const Job& job = {});

/// mean + Wz with as many components as there are weights, not rounded or clipped.
std::vector<float> reconstruct(const Basis& basis, std::span<const float> weights);

/// The distance from the space that these weights span, by Pythagoras.
double residual(std::span<const float> weights, double squared_length);

/// The share of the total variance in the first `count` components; 0 when there is no variance.
double variance_share(const Basis& basis, int count);

/// The fewest leading eigenvalues that hold `share` of the total, or all if they do not reach it.
int count_for_variance(std::span<const double> eigenvalues, double total_variance, double share);

}  // namespace eigenface
#pragma GCC visibility pop
