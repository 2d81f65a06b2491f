#pragma once

#include <tuple>
#include <vector>

#include "core/base/job.h"
#include "core/decomposition/pca/basis.h"
#include "core/linalg/multiply.h"

namespace eigenface {

/// Throws `Error` (BadOption) unless a sample's length is a basis's number of dimensions.
void require_dimensions(int dimensions, std::size_t length);

/// A basis with the mean of these samples, their deviations if asked, and no components yet.
Basis measure_samples(const ByteRows& samples, bool standardize, const Job& job);

/// The blackboard's X, transposed: samples less a basis's mean, over its deviations if it has any.
/// The samples stay bytes, and only the block that is being multiplied is ever converted.
class CentredSamples {
 public:
  /// The samples must outlive this.
  CentredSamples(const ByteRows& samples, const Basis& basis);
  CentredSamples(ByteRows&&, const Basis&) = delete;

  int count() const { return samples_.rows; }
  int dimensions() const { return samples_.columns; }

  /// Writes the block whose top left corner is given into `space`, and returns as much of that as
  /// it filled.
  template <typename T>
  Block<T> read(int row, int column, Block<T> space) const {
    const auto bytes = samples_.some_rows(row, space.rows).some_columns(column, space.columns);
    const auto& [mean, weights] = std::get<Centre<T>>(centres_);
    real_kernels<T>().centre_block(bytes, &mean[column], &weights[column], space);
    return space.some_rows(0, bytes.rows).some_columns(0, bytes.columns);
  }

  /// The same, but centred in double, and adding each row's squared length to `squared_lengths`.
  Block<float> read_and_measure(int row, int column, Block<float> space,
                                double* squared_lengths) const;

  /// Each direction's dot product with every sample: K x D in, K x N out.
  Matrix<float> along(Block<const double> directions, const Job& job) const;

  /// For each row of amounts, the samples added up in those amounts: K x N in, K x D out.
  template <typename T>
  Matrix<float> mixed(const Matrix<T>& amounts, const Job& job, const Message& stage = {}) const;

 private:
  template <typename T>
  struct Centre {
    std::vector<T> mean;
    std::vector<T> weights;
  };

  /// Starts fetching as much of this block as there is.
  void fetch(int row, int rows, int column, int columns) const;

  ByteBlock samples_;
  std::tuple<Centre<float>, Centre<double>> centres_;
};

}  // namespace eigenface
