#pragma once

#include <span>
#include <vector>

#include "core/decomposition/pca/basis.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

/// XᵀX, N x N, for the samples that `measured` has the mean and deviations of.
SymmetricMatrix small_matrix(const ByteRows& samples, const Basis& measured, const Job& job);

/// XXᵀ, D x D.
SymmetricMatrix scatter_matrix(const ByteRows& samples, const Basis& measured, const Job& job);

/// Turns dot products of raw samples into those of centred samples, without the pixels:
/// (a - m)·(b - m) = a·b - a·m - b·m + m·m, and a·m is the mean of a's products with the set.
///
/// The origin first moves to the set's first sample, which is exact in whole numbers. So rounding
/// is in proportion to how the samples differ, not to how bright they are.
class ProductCentring {
 public:
  /// Learns the mean from a set's raw products, and centres those in place.
  ProductCentring(SymmetricMatrix& products, const Job& job);

  /// Centres another sample's products with the set. Takes its raw squared length, and returns the
  /// centred one.
  double centre_probe(std::span<double> products, double squared_length) const;

 private:
  /// A centred product is the raw one less both samples' offsets.
  struct Offset {
    double to_first;
    double to_mean;
  };
  Offset offset_of(double product_with_first, double sum_of_products) const;
  void centre_row(Offset own, std::span<double> products) const;

  double first_squared_ = 0;
  double sum_to_first_ = 0;
  double mean_squared_ = 0;
  std::vector<Offset> offsets_;
};

}  // namespace eigenface
