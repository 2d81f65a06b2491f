#include "core/linalg/symmetric_matrix.h"

#include <algorithm>
#include <numeric>

#include "core/linalg/kernels/kernels.h"

namespace eigenface {

SymmetricMatrix::SymmetricMatrix(int size, const Job& job) {
  // One allocation, so that the system can give it in large pages.
  constexpr int kPerLine = AlignedMatrix<double>::kPerLine;
  std::vector<int> first_lines{0};
  for (int first = 0; first < size; first += kStripRows) {
    const int end = std::min(size, first + kStripRows);
    const int stride = AlignedMatrix<double>::stride_for(end);
    strips_.push_back({nullptr, stride, end - first, end});
    first_lines.push_back(first_lines.back() +
                          round_up(end - first, kRowGroup) * stride / kPerLine);
  }
  lines_ = AlignedMatrix<double>(first_lines.back(), kPerLine, job);
  for (std::size_t s = 0; s < strips_.size(); ++s) {
    Block<double>& strip = strips_[s];
    strip.data = lines_.block().row(first_lines[s]);
    for (int r = 0; r < strip.rows; ++r) rows_.emplace_back(strip.row(r), strip.columns);
  }
}

std::vector<double> SymmetricMatrix::diagonal() const {
  std::vector<double> entries(size());
  for (int r = 0; r < size(); ++r) entries[r] = rows_[r][r];
  return entries;
}

double SymmetricMatrix::trace() const {
  const std::vector<double> entries = diagonal();
  return std::accumulate(entries.begin(), entries.end(), 0.0);
}

void SymmetricMatrix::for_each_strip(const Job& job,
                                     const std::function<void(int first)>& body) const {
  const int count = static_cast<int>(strips_.size());
  parallel_for(count, job, [&](int index) { body((count - 1 - index) * kStripRows); });
}

void SymmetricMatrix::for_each_row(const Job& job,
                                   const std::function<void(int r, std::span<double>)>& body) {
  for_each_strip(job, [&](int first) {
    for (int r = first; r < first + strip(first).rows; ++r) body(r, rows_[r]);
  });
}

SymmetricMatrix SymmetricMatrix::select(std::span<const int> chosen, const Job& job) const {
  SymmetricMatrix part(static_cast<int>(chosen.size()), job);
  part.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = 0; c < std::ssize(entries); ++c) entries[c] = (*this)(chosen[r], chosen[c]);
  });
  return part;
}

void SymmetricMatrix::add_strip_products(int first, Block<const double> vectors,
                                         Block<double> products) const {
  constexpr int kColumnsInCache = 512;
  const RealKernels<double>& kernels = real_kernels<double>();
  const Block<const double> own = strip(first);
  for (int c = 0; c < own.columns; c += kColumnsInCache) {
    const Block<const double> part = own.some_columns(c, kColumnsInCache);
    kernels.add_row_products(vectors.some_columns(c, part.columns), part,
                             products.some_columns(first, own.rows));
    // Left of the diagonal square, an entry also stands for its mirror image.
    const Block<const double> mirrored = part.some_columns(0, std::max(0, first - c));
    kernels.add_product(vectors.some_columns(first, own.rows), mirrored,
                        products.some_columns(c, mirrored.columns));
  }
}

void SymmetricMatrix::add_products(Block<const double> vectors, Block<double> products,
                                   const Job& job) const {
  // Every strip adds to all the products, so each share of the strips sums on its own. The shares
  // are fixed by the size, not the threads, to keep the rounding the same.
  const int strips = static_cast<int>(strips_.size());
  const int shares = size() < 1000 ? 1 : size() < 6000 ? 4 : 8;
  std::vector<AlignedMatrix<double>> sums(shares);
  parallel_for(shares, job, [&](int share) {
    sums[share] = AlignedMatrix<double>(vectors.rows, size());
    for (int s = 0; s < strips; ++s) {
      // Dealt out and back again, since the strips grow shorter.
      const int turn = s % (2 * shares);
      if (std::min(turn, 2 * shares - 1 - turn) != share) continue;
      job.throw_if_stopped();
      add_strip_products((strips - 1 - s) * kStripRows, vectors, sums[share].block());
    }
  });
  for (int r = 0; r < products.rows; ++r) {
    for (const AlignedMatrix<double>& sum : sums) {
      std::transform(products.row(r), products.row(r) + size(), sum.block().row(r), products.row(r),
                     std::plus());
    }
  }
}

}  // namespace eigenface
