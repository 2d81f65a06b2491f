#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/job.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Has the system provide this memory now, on the job's threads. Getting its pages one at a time
/// would take a quarter of a small fit.
void will_fill(void* memory, std::size_t bytes, const Job& job);

/// Numbers stored row by row. It only holds data, so that our headers need not include Eigen.
template <typename T>
class Matrix {
 public:
  Matrix() = default;
  /// Filled with zeros.
  Matrix(int rows, int columns, const Job& job = Job{}.serial()) : rows_(rows), columns_(columns) {
    const std::size_t count = static_cast<std::size_t>(rows) * columns;
    values_.reserve(count);
    will_fill(values_.data(), count * sizeof(T), job);
    values_.resize(count);
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool empty() const { return values_.empty(); }

  T& operator()(int r, int c) { return values_[offset(r) + c]; }
  const T& operator()(int r, int c) const { return values_[offset(r) + c]; }
  std::span<T> row(int r) { return values().subspan(offset(r), columns_); }
  std::span<const T> row(int r) const { return values().subspan(offset(r), columns_); }
  std::span<T> values() { return values_; }
  std::span<const T> values() const { return values_; }
  T* data() { return values_.data(); }
  const T* data() const { return values_.data(); }

  void set_row(int r, std::span<const T> source) {
    assert(std::ssize(source) == columns_);
    std::copy(source.begin(), source.end(), row(r).begin());
  }

  /// A copy of the chosen rows, in the order given.
  Matrix select_rows(std::span<const int> chosen) const {
    Matrix result(static_cast<int>(chosen.size()), columns_);
    for (int r = 0; r < result.rows(); ++r) result.set_row(r, row(chosen[r]));
    return result;
  }

  /// A copy of the top left corner.
  Matrix corner(int rows, int columns) const {
    Matrix result(rows, columns);
    for (int r = 0; r < rows; ++r) result.set_row(r, row(r).first(columns));
    return result;
  }

  bool operator==(const Matrix&) const = default;

 private:
  std::size_t offset(int r) const {
    assert(r >= 0 && r < rows_);
    return static_cast<std::size_t>(r) * columns_;
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<T> values_;
};

/// One flattened image in each row: the transpose of the blackboard's X, before centring.
using ByteMatrix = Matrix<std::uint8_t>;

}  // namespace eigenface
#pragma GCC visibility pop
