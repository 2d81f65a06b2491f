#include "core/decomposition/pca/centring.h"

#include <algorithm>
#include <cmath>

namespace eigenface {
namespace {

/// Σ term(byte) down each column, exactly. Narrow sums are quick, so they are emptied in time.
template <typename Sum, typename Term>
std::vector<double> column_sums(const ByteMatrix& samples, const Job& job, Term term) {
  constexpr int kColumns = 2048;
  constexpr int kRows = 256;
  std::vector<double> totals(samples.columns());
  for_each_piece(samples.columns(), kColumns, job, [&](int column) {
    for (int row = 0; row < samples.rows(); row += kRows) {
      job.throw_if_stopped();
      const auto bytes = block_of(samples).some_rows(row, kRows).some_columns(column, kColumns);
      Sum sums[kColumns] = {};
      for (int r = 0; r < bytes.rows; ++r) {
        for (int c = 0; c < bytes.columns; ++c) sums[c] += term(bytes.row(r)[c]);
      }
      for (int c = 0; c < bytes.columns; ++c) totals[column + c] += sums[c];
    }
  });
  return totals;
}

}  // namespace

Basis measure_samples(const ByteMatrix& samples, bool standardize, const Job& job) {
  const double n = samples.rows();
  const std::vector<double> sums =
      column_sums<std::uint16_t>(samples, job, [](int byte) { return byte; });
  Basis basis;
  basis.samples = samples.rows();
  for (const double sum : sums) basis.mean.push_back(sum / std::max(1.0, n));
  if (!standardize) return basis;

  const auto squares =
      column_sums<std::uint32_t>(samples, job, [](int byte) { return byte * byte; });
  for (int c = 0; c < samples.columns(); ++c) {
    const double spread = n * squares[c] - sums[c] * sums[c];
    basis.scale.push_back(spread > 0 ? std::sqrt(spread / (n * (n - 1))) : 1);
  }
  return basis;
}

CentredSamples::CentredSamples(Block<const std::uint8_t> samples, const Basis& basis)
    : samples_(samples), mean_(basis.mean), weights_(basis.mean.size(), 1.0) {
  std::ranges::transform(basis.scale, weights_.begin(), [](double scale) { return 1 / scale; });
}

}  // namespace eigenface
