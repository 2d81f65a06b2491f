#pragma once

#include <cstddef>
#include <cstdint>

namespace eigenface {

/// A rectangle inside a matrix that is stored row by row. It owns nothing.
///
/// Its functions are always inlined: a copy compiled for a wide instruction set must never be the
/// one that the linker gives to the rest of the program.
template <typename T>
struct Block {
  T* data;
  std::ptrdiff_t stride;
  int rows;
  int columns;

  [[gnu::always_inline]] T* row(int r) const { return data + r * stride; }

  /// Up to `count` rows from `first` on: fewer where the block ends.
  [[gnu::always_inline]] Block some_rows(int first, int count) const {
    return {row(first), stride, count < rows - first ? count : rows - first, columns};
  }

  /// Up to `count` columns from `first` on.
  [[gnu::always_inline]] Block some_columns(int first, int count) const {
    return {data + first, stride, rows, count < columns - first ? count : columns - first};
  }

  // NOLINTNEXTLINE(google-explicit-constructor): converts as T* does to const T*.
  [[gnu::always_inline]] operator Block<const T>() const { return {data, stride, rows, columns}; }
};

/// The same inside samples, whose rows may lie anywhere.
struct ByteBlock {
  const std::uint8_t* const* starts;
  int first_column;
  int rows;
  int columns;

  [[gnu::always_inline]] const std::uint8_t* row(int r) const { return starts[r] + first_column; }

  [[gnu::always_inline]] ByteBlock some_rows(int first, int count) const {
    return {starts + first, first_column, count < rows - first ? count : rows - first, columns};
  }

  [[gnu::always_inline]] ByteBlock some_columns(int first, int count) const {
    return {starts, first_column + first, rows, count < columns - first ? count : columns - first};
  }
};

}  // namespace eigenface
