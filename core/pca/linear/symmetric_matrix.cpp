#include "core/pca/linear/symmetric_matrix.h"

#include <algorithm>
#include <numeric>

#include "core/pca/kernels/kernels.h"

namespace eigenface {

SymmetricMatrix::SymmetricMatrix(int size, const Job& job)
    : strips_(pieces_in(size, kStripRows)), rows_(size) {
  for_each_strip(job, [&](int first) {
    const int end = std::min(size, first + kStripRows);
    Strip& strip = strips_[first / kStripRows];
    strip.padded = AlignedMatrix<double>(round_up(end - first, kRowGroup), end);
    strip.used = strip.padded.block().some_rows(0, end - first);
    for (int r = first; r < end; ++r) rows_[r] = std::span(strip.used.row(r - first), end);
  });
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

void SymmetricMatrix::add_products(Block<const double> vectors, Block<double> products,
                                   const Job& job) const {
  constexpr int kDepth = 1024;
  const RealKernels<double>& kernels = real_kernels<double>();
  for_each_strip(job, [&](int first) {
    const Block<const double> own = strip(first);
    const Block<double> out = products.some_columns(first, own.rows);
    for (int c = 0; c < own.columns; c += kDepth) {
      const Block<const double> part = own.some_columns(c, kDepth);
      kernels.add_row_products(vectors.some_columns(c, part.columns), part, out);
    }
    // The rest of these rows is stored as columns of the strips below.
    for (int below = first + kStripRows; below < size(); below += kStripRows) {
      kernels.add_product(vectors.some_columns(below, kStripRows),
                          strip(below).some_columns(first, own.rows), out);
    }
  });
}

}  // namespace eigenface
