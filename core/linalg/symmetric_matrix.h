#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/linalg/blocks.h"

namespace eigenface {

/// A symmetric matrix in half the memory: a staircase of strips of rows, each reaching as far as
/// the end of its square on the diagonal. Whoever writes to that square fills both its halves.
class SymmetricMatrix {
 public:
  static constexpr int kStripRows = 96;

  /// Filled with zeros.
  SymmetricMatrix(int size, const Job& job);

  static double bytes_for(int size) { return 4.0 * size * (size + 2.0 * kStripRows); }

  int size() const { return static_cast<int>(rows_.size()); }
  double operator()(int r, int c) const { return r >= c ? rows_[r][c] : rows_[c][r]; }
  std::vector<double> diagonal() const;
  double trace() const;

  /// The stored part of a row.
  std::span<double> row(int r) { return rows_[r]; }
  /// The strip that starts at row `first`. Zeros follow it, to whole groups of rows and columns.
  Block<double> strip(int first) { return strips_[first / kStripRows]; }
  Block<const double> strip(int first) const { return strips_[first / kStripRows]; }

  /// Calls `body` with each strip's first row, the longest strips first to balance the threads.
  void for_each_strip(const Job& job, const std::function<void(int first)>& body) const;
  /// Calls `body` with the stored part of each row.
  void for_each_row(const Job& job, const std::function<void(int r, std::span<double>)>& body);

  /// The matrix of the chosen rows and the same columns.
  SymmetricMatrix select(std::span<const int> chosen, const Job& job) const;

  /// Adds this matrix times each row of `vectors` to that row of `products`.
  void add_products(Block<const double> vectors, Block<double> products, const Job& job) const;

 private:
  void add_strip_products(int first, Block<const double> vectors, Block<double> products) const;

  AlignedMatrix<double> lines_;
  std::vector<Block<double>> strips_;
  std::vector<std::span<double>> rows_;
};

}  // namespace eigenface
