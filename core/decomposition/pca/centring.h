#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/decomposition/pca/basis.h"
#include "core/linalg/multiply.h"

namespace eigenface {

/// A basis with the mean of these samples, their deviations if asked, and no components yet.
Basis measure_samples(const ByteMatrix& samples, bool standardize, const Job& job);

/// The blackboard's X, transposed: samples less a basis's mean, over its deviations if it has any.
/// The samples stay bytes, and only the block that is being multiplied is ever converted.
class CentredSamples {
 public:
  /// Both must outlive this.
  CentredSamples(Block<const std::uint8_t> samples, const Basis& basis);

  int count() const { return samples_.rows; }
  int dimensions() const { return samples_.columns; }

  /// Writes the block whose top left corner is given into `space`, and returns as much of that as
  /// it filled. Adds each row's squared length to `squared_lengths`, if given.
  template <typename T>
  Block<T> read(int row, int column, Block<T> space, double* squared_lengths = nullptr) const {
    const auto bytes = samples_.some_rows(row, space.rows).some_columns(column, space.columns);
    const RealKernels<T>& kernels = real_kernels<T>();
    for (int r = 0; r < bytes.rows; ++r) {
      if (r + kRowsAhead < bytes.rows) prefetch(bytes.some_rows(r + kRowsAhead, 1));
      const double squared_length = kernels.centre(bytes.row(r), &mean_[column], &weights_[column],
                                                   bytes.columns, space.row(r));
      if (squared_lengths != nullptr) squared_lengths[r] += squared_length;
    }
    return space.some_rows(0, bytes.rows).some_columns(0, bytes.columns);
  }

 private:
  static constexpr int kRowsAhead = 8;

  Block<const std::uint8_t> samples_;
  std::span<const double> mean_;
  std::vector<double> weights_;
};

}  // namespace eigenface
