#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>

#include "core/base/byte_rows.h"
#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/linalg/kernels/block.h"

namespace eigenface {

constexpr int kCacheLine = 64;

/// A block that is only read. T is not deduced from it, so a writable block converts.
template <typename T>
using ReadBlock = std::type_identity_t<Block<const T>>;

template <typename T>
Block<T> block_of(Matrix<T>& matrix) {
  return {matrix.data(), matrix.columns(), matrix.rows(), matrix.columns()};
}

template <typename T>
Block<const T> block_of(const Matrix<T>& matrix) {
  return {matrix.data(), matrix.columns(), matrix.rows(), matrix.columns()};
}

inline ByteBlock block_of(const ByteRows& bytes) {
  return {bytes.starts(), 0, bytes.rows(), bytes.columns()};
}

/// Copies `from` into the top left corner of `to`, converting each value.
template <typename To>
void copy_block(const auto& from, Block<To> to) {
  for (int r = 0; r < from.rows; ++r) std::copy_n(from.row(r), from.columns, to.row(r));
}

template <typename T>
Matrix<T> transposed(const Matrix<T>& matrix) {
  Matrix<T> result(matrix.columns(), matrix.rows());
  for (int r = 0; r < matrix.rows(); ++r) {
    for (int c = 0; c < matrix.columns(); ++c) result(c, r) = matrix(r, c);
  }
  return result;
}

template <typename To>
Matrix<To> converted(const auto& matrix) {
  Matrix<To> result(matrix.rows(), matrix.columns());
  copy_block(block_of(matrix), block_of(result));
  return result;
}

/// Starts fetching a small block into the cache.
void prefetch(const auto& block) {
  for (int r = 0; r < block.rows; ++r) {
    for (int c = 0; c < block.columns; c += kCacheLine / sizeof(*block.row(r)))
      __builtin_prefetch(block.row(r) + c, 0, 2);
  }
}

constexpr int pieces_in(int total, int piece) { return (total + piece - 1) / piece; }
constexpr int round_up(int total, int piece) { return pieces_in(total, piece) * piece; }

/// Calls `body` with the start of each piece. Pieces never depend on the number of threads, so
/// neither does any rounding.
inline void for_each_piece(int total, int piece, const Job& job,
                           const std::function<void(int first)>& body, const Message& stage = {}) {
  parallel_for(
      pieces_in(total, piece), job, [&](int index) { body(index * piece); }, stage);
}

/// Zeros to work in. Each row starts a cache line and fills an odd number of them, so that no
/// vector straddles two lines and the rows spread over the whole cache.
template <typename T>
class AlignedMatrix {
 public:
  static constexpr int kPerLine = kCacheLine / sizeof(T);
  static int stride_for(int columns) { return (pieces_in(columns, kPerLine) | 1) * kPerLine; }

  AlignedMatrix() = default;
  AlignedMatrix(int rows, int columns, const Job& job = Job{}.serial())
      : lines_(rows * (stride_for(columns) / kPerLine) + 1, kPerLine, job) {
    void* start = lines_.data();
    std::size_t space = kCacheLine;
    std::align(kCacheLine, 0, start, space);
    block_ = {static_cast<T*>(start), stride_for(columns), rows, columns};
  }
  AlignedMatrix(AlignedMatrix&&) noexcept = default;
  AlignedMatrix& operator=(AlignedMatrix&&) noexcept = default;

  Block<T> block() { return block_; }
  Block<const T> block() const { return block_; }

 private:
  Matrix<T> lines_;
  Block<T> block_{};
};

}  // namespace eigenface
