#include "core/decomposition/pca/centring.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "core/base/error.h"

namespace eigenface {
namespace {

/// Σ term(byte) down each column, exactly. Narrow sums are quick, so they are emptied in time.
template <typename Sum, typename Term>
std::vector<double> column_sums(const ByteRows& samples, const Job& job, Term term) {
  constexpr int kRows = 100;
  std::vector<double> totals(samples.columns());
  std::mutex mutex;
  for_each_piece(samples.rows(), kRows, job, [&](int first) {
    const auto bytes = block_of(samples).some_rows(first, kRows);
    std::vector<Sum> sums(bytes.columns);
    for (int r = 0; r < bytes.rows; ++r) {
      std::transform(sums.begin(), sums.end(), bytes.row(r), sums.begin(),
                     [&](Sum sum, int byte) { return sum + term(byte); });
    }
    const std::scoped_lock lock(mutex);
    for (int c = 0; c < bytes.columns; ++c) totals[c] += sums[c];
  });
  return totals;
}

}  // namespace

void require_dimensions(int dimensions, std::size_t length) {
  require_option(
      std::cmp_equal(length, dimensions),
      Message::tr("The sample has {0} values, but the basis is for {1}.").with(length, dimensions));
}

Basis measure_samples(const ByteRows& samples, bool standardize, const Job& job) {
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

CentredSamples::CentredSamples(const ByteRows& samples, const Basis& basis)
    : samples_(block_of(samples)) {
  std::vector<double> weights(basis.mean.size(), 1.0);
  std::ranges::transform(basis.scale, weights.begin(), [](double scale) { return 1 / scale; });
  std::get<Centre<float>>(centres_) = {{basis.mean.begin(), basis.mean.end()},
                                       {weights.begin(), weights.end()}};
  std::get<Centre<double>>(centres_) = {basis.mean, std::move(weights)};
}

Block<float> CentredSamples::read_and_measure(int row, int column, Block<float> space,
                                              double* squared_lengths) const {
  constexpr int kRowsAhead = 8;
  const auto bytes = samples_.some_rows(row, space.rows).some_columns(column, space.columns);
  const auto& [mean, weights] = std::get<Centre<double>>(centres_);
  for (int r = 0; r < bytes.rows; ++r) {
    if (r + kRowsAhead < bytes.rows) prefetch(bytes.some_rows(r + kRowsAhead, 1));
    squared_lengths[r] += real_kernels<float>().centre(
        bytes.row(r), &mean[column], &weights[column], bytes.columns, space.row(r));
  }
  return space.some_rows(0, bytes.rows).some_columns(0, bytes.columns);
}

void CentredSamples::fetch(int row, int rows, int column, int columns) const {
  if (row < count() && column < dimensions())
    prefetch(samples_.some_rows(row, rows).some_columns(column, columns));
}

Matrix<float> CentredSamples::along(Block<const double> directions, const Job& job) const {
  constexpr int kRows = 96;
  // A tile of samples is centred into the nearest cache, while the one on its right is fetched.
  constexpr int kTileRows = 6;
  constexpr int kTileColumns = 1024;
  AlignedMatrix<float> rounded(directions.rows, directions.columns);
  copy_block(directions, rounded.block());
  Matrix<float> products(directions.rows, count());
  for_each_piece(count(), kRows, job, [&](int first) {
    AlignedMatrix<float> space(kTileRows, kTileColumns);
    AlignedMatrix<float> sums(directions.rows, std::min(kRows, count() - first));
    for (int column = 0; column < dimensions(); column += kTileColumns) {
      job.throw_if_stopped();
      for (int row = 0; row < sums.block().columns; row += kTileRows) {
        const Block<const float> tile = read(first + row, column, space.block());
        fetch(first + row, kTileRows, column + kTileColumns, kTileColumns);
        real_kernels<float>().add_row_products(rounded.block().some_columns(column, kTileColumns),
                                               tile, sums.block().some_columns(row, kTileRows));
      }
    }
    copy_block(sums.block(), block_of(products).some_columns(first, kRows));
  });
  return products;
}

template <typename T>
Matrix<float> CentredSamples::mixed(const Matrix<T>& amounts, const Job& job,
                                    const Message& stage) const {
  // With few mixtures the time goes on fetching the samples, and long stretches come faster.
  const bool are_few = amounts.rows() <= 48;
  const int rows = are_few ? 64 : 128;
  const int columns = are_few ? 1024 : 256;
  // Each tile is centred into the nearest cache, while a share of the next rows is fetched.
  constexpr int kTileColumns = 64;
  const int share = rows * kTileColumns / columns;
  Matrix<float> mixtures(amounts.rows(), dimensions(), job);
  const auto mix_columns = [&](int column) {
    const Block<float> out = block_of(mixtures).some_columns(column, columns);
    AlignedMatrix<T> space(std::min(rows, count()), kTileColumns);
    const auto add_to = [&](Block<T> sums) {
      for (int row = 0; row < count(); row += rows) {
        job.throw_if_stopped();
        for (int c = 0; c < sums.columns; c += kTileColumns) {
          const Block<const T> tile = read(row, column + c, space.block());
          fetch(row + rows + c / kTileColumns * share, share, column, columns);
          real_kernels<T>().add_product(block_of(amounts).some_columns(row, rows), tile,
                                        sums.some_columns(c, kTileColumns));
        }
      }
    };
    if constexpr (std::is_same_v<T, float>) {
      add_to(out);
    } else {
      AlignedMatrix<T> sums(out.rows, out.columns);
      add_to(sums.block());
      copy_block(sums.block(), out);
    }
  };
  for_each_piece(dimensions(), columns, job, mix_columns, stage);
  return mixtures;
}
template Matrix<float> CentredSamples::mixed(const Matrix<float>&, const Job&,
                                             const Message&) const;
template Matrix<float> CentredSamples::mixed(const Matrix<double>&, const Job&,
                                             const Message&) const;

}  // namespace eigenface
