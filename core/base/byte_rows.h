#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/base/matrix.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Samples to read, one in each row. The rows need not lie together, so pictures are used where
/// they already are: copying them would be the largest use of memory in a fit.
class ByteRows {
 public:
  using SharedRow = std::shared_ptr<const std::vector<std::uint8_t>>;

  ByteRows() = default;
  /// Keeps these rows alive.
  ByteRows(std::vector<SharedRow> rows, int columns) : columns_(columns), kept_(std::move(rows)) {
    for (const SharedRow& row : kept_) {
      assert(std::ssize(*row) == columns);
      starts_.push_back(row->data());
    }
  }
  /// A view of a matrix, which must outlive it.
  // NOLINTNEXTLINE(google-explicit-constructor): converts as a string does to its view.
  ByteRows(const ByteMatrix& matrix) : columns_(matrix.columns()) {
    for (int r = 0; r < matrix.rows(); ++r) starts_.push_back(matrix.row(r).data());
  }
  /// A view of one sample.
  explicit ByteRows(std::span<const std::uint8_t> row)
      : columns_(static_cast<int>(row.size())), starts_{row.data()} {}

  int rows() const { return static_cast<int>(starts_.size()); }
  int columns() const { return columns_; }
  std::span<const std::uint8_t> row(int r) const { return {starts_[r], starts_[r] + columns_}; }
  const std::uint8_t* const* starts() const { return starts_.data(); }

  /// A view of the chosen rows, in the order given.
  ByteRows select_rows(std::span<const int> chosen) const {
    ByteRows some({}, columns_);
    for (const int r : chosen) some.starts_.push_back(starts_[r]);
    return some;
  }

 private:
  int columns_ = 0;
  std::vector<SharedRow> kept_;
  std::vector<const std::uint8_t*> starts_;
};

}  // namespace eigenface
#pragma GCC visibility pop
