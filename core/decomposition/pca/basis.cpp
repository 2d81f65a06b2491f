#include "core/decomposition/pca/basis.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/decomposition/pca/centring.h"

namespace eigenface {
namespace {

void require_components(const Basis& basis, int count) {
  require_option(count >= 0 && count <= basis.count(),
                 Message::tr("{0} components were asked for, but the basis has {1}.")
                     .with(count, basis.count()));
}

}  // namespace

Projections project(const Basis& basis, const ByteRows& samples, int count, const Job& job) {
  constexpr int kRows = 96;
  constexpr int kColumns = 1024;
  require_components(basis, count);
  if (samples.rows() > 0) require_dimensions(basis.dimensions(), samples.columns());
  const CentredSamples x(samples, basis);
  const Block<const float> components = block_of(basis.components).some_rows(0, count);
  Projections result{Matrix<float>(x.count(), count), std::vector<double>(x.count())};
  const auto project_some = [&](int row) {
    const Block<float> weights = block_of(result.weights).some_rows(row, kRows);
    AlignedMatrix<float> space(weights.rows, std::min(kColumns, x.dimensions()));
    for (int column = 0; column < x.dimensions(); column += kColumns) {
      job.throw_if_stopped();
      const Block<float> part =
          x.read_and_measure(row, column, space.block(), &result.squared_lengths[row]);
      if (count == 0) continue;
      real_kernels<float>().add_row_products(part, components.some_columns(column, kColumns),
                                             weights);
    }
  };
  for_each_piece(x.count(), kRows, job, project_some, Message::tr("Projecting the images"));
  return result;
}

Projection project(const Basis& basis, std::span<const std::uint8_t> sample, int count) {
  const Projections one = project(basis, ByteRows(sample), count);
  return {{one.weights.values().begin(), one.weights.values().end()}, one.squared_lengths[0]};
}

std::vector<float> reconstruct(const Basis& basis, std::span<const float> weights) {
  const int count = static_cast<int>(weights.size());
  require_components(basis, count);
  std::vector<float> sample(basis.dimensions());
  real_kernels<float>().add_product({weights.data(), 0, 1, count},
                                    block_of(basis.components).some_rows(0, count),
                                    {sample.data(), 0, 1, basis.dimensions()});
  for (int c = 0; c < basis.dimensions(); ++c) {
    const double scale = basis.scale.empty() ? 1 : basis.scale[c];
    sample[c] = static_cast<float>(basis.mean[c] + scale * sample[c]);
  }
  return sample;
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
  // Rounding must not cost a component where the share is met exactly, nor save one from all of it.
  const double goal = share * total_variance * (share < 1 ? 1 - 1e-12 : 1);
  int count = 0;
  for (double kept = 0; count < std::ssize(eigenvalues) && kept < goal; ++count) {
    kept += eigenvalues[count];
  }
  return count;
}

}  // namespace eigenface
