#include "core/pca/basis.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/pca/products.h"

namespace eigenface {

Projection project(const Basis& basis, std::span<const std::uint8_t> sample, int count) {
  ByteMatrix samples(1, basis.dimensions());
  samples.set_row(0, sample);
  const Projections one = project(basis, samples, count);
  return {{one.weights.values().begin(), one.weights.values().end()}, one.squared_lengths[0]};
}

Projections project(const Basis& basis, const ByteMatrix& samples, int count, const Job& job) {
  Matrix<float> centred(samples.rows(), basis.dimensions());
  std::vector<double> squared_lengths(samples.rows());
  for (int r = 0; r < samples.rows(); ++r) {
    for (int c = 0; c < basis.dimensions(); ++c) {
      const double x = (samples(r, c) - basis.mean[c]) / (basis.scale.empty() ? 1 : basis.scale[c]);
      centred(r, c) = static_cast<float>(x);
      squared_lengths[r] += x * x;
    }
  }
  const Matrix<float> used = basis.components.corner(count, basis.dimensions());
  return {row_products(centred, used, job), squared_lengths};
}

std::vector<float> reconstruct(const Basis& basis, std::span<const float> weights) {
  std::vector<float> sum(basis.dimensions());
  for (int i = 0; i < std::ssize(weights); ++i) {
    for (int c = 0; c < basis.dimensions(); ++c) sum[c] += weights[i] * basis.components(i, c);
  }
  for (int c = 0; c < basis.dimensions(); ++c) {
    const double scale = basis.scale.empty() ? 1 : basis.scale[c];
    sum[c] = static_cast<float>(basis.mean[c] + scale * sum[c]);
  }
  return sum;
}

double residual(std::span<const float> weights, double squared_length) {
  double kept = 0;
  for (const double weight : weights) kept += weight * weight;
  return std::sqrt(std::max(0.0, squared_length - kept));
}

double variance_share(const Basis& basis, int count) {
  if (basis.total_variance <= 0) return 0;
  const auto first = basis.eigenvalues.begin();
  const double kept = std::accumulate(first, first + std::clamp(count, 0, basis.count()), 0.0);
  return std::min(1.0, kept / basis.total_variance);
}

int count_for_variance(std::span<const double> eigenvalues, double total_variance, double share) {
  int count = 0;
  for (double kept = 0; count < std::ssize(eigenvalues) && kept < share * total_variance; ++count) {
    kept += eigenvalues[count];
  }
  return count;
}

}  // namespace eigenface
