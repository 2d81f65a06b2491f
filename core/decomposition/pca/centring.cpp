#include "core/decomposition/pca/centring.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.h"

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

void require_dimensions(const Basis& basis, std::size_t length) {
  if (length == basis.mean.size()) return;
  throw Error(ErrorKind::BadOption,
              Message::tr("The sample has {0} values, but the basis is for {1}.")
                  .with(length, basis.dimensions()));
}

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
    : samples_(samples) {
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

template <typename T>
Matrix<T> CentredSamples::along(const Matrix<T>& directions, const Job& job,
                                const Message& stage) const {
  constexpr int kRows = 48;
  constexpr int kDirectionsInCache = 24;
  constexpr int kColumns = 4096 / sizeof(T);
  Matrix<T> products(directions.rows(), count());
  const auto multiply_rows = [&](int row) {
    AlignedMatrix<T> space(kRows, kColumns);
    AlignedMatrix<T> sums(directions.rows(), std::min(kRows, count() - row));
    for (int column = 0; column < dimensions(); column += kColumns) {
      job.throw_if_stopped();
      const Block<const T> some = read(row, column, space.block());
      for (int k = 0; k < directions.rows(); k += kDirectionsInCache) {
        real_kernels<T>().add_row_products(
            block_of(directions).some_rows(k, kDirectionsInCache).some_columns(column, kColumns),
            some, sums.block().some_rows(k, kDirectionsInCache));
      }
    }
    copy_block(sums.block(), block_of(products).some_columns(row, kRows));
  };
  for_each_piece(count(), kRows, job, multiply_rows, stage);
  return products;
}
template Matrix<float> CentredSamples::along(const Matrix<float>&, const Job&,
                                             const Message&) const;
template Matrix<double> CentredSamples::along(const Matrix<double>&, const Job&,
                                              const Message&) const;

template <typename T>
Matrix<float> CentredSamples::mixed(const Matrix<T>& amounts, const Job& job,
                                    const Message& stage) const {
  // With few mixtures the time goes on fetching the samples, and long stretches come faster.
  const bool are_few = amounts.rows() <= 48;
  const int rows = are_few ? 64 : 128;
  const int columns = are_few ? 1024 : 256;
  Matrix<float> mixtures(amounts.rows(), dimensions());
  const auto mix_columns = [&](int column) {
    const Block<float> out = block_of(mixtures).some_columns(column, columns);
    AlignedMatrix<T> space(std::min(rows, count()), out.columns);
    const auto add_to = [&](Block<T> sums) {
      for (int row = 0; row < count(); row += rows) {
        job.throw_if_stopped();
        real_kernels<T>().add_product(block_of(amounts).some_columns(row, rows),
                                      read(row, column, space.block()), sums);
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
