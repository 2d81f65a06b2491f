#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/linalg/symmetric_matrix.h"

namespace eigenface {

/// Adds S times each row of `vectors` to that row of `products`. S itself need never be formed.
using MatrixProduct =
    std::function<void(Block<const double> vectors, Block<double> products, const Job& job)>;

/// An orthonormal basis Q of the span of R, SR, S²R, ... for a block R of random vectors: the block
/// Lanczos process. The leading eigenvectors of S soon lie almost wholly in it.
class KrylovSpace {
 public:
  KrylovSpace(MatrixProduct multiply, int dimensions, int block_size, const Job& job);

  int size() const { return static_cast<int>(steps_.size()) * block_size_; }

  /// Makes room to grow to `size`, a multiple of the block size.
  void reserve(int size, const Job& job);
  /// Adds a block.
  void grow(const Job& job);

  /// QᵀSQ. Its eigenpairs (s, y) give the best approximations (s, Qy) that this space holds.
  SymmetricMatrix projected_matrix(const Job& job) const;
  /// ‖SQy - sQy‖ for such a pair. All of that vector lies along the next block.
  double residual(std::span<const double> y) const;
  /// Qy for each row y.
  Matrix<double> expand(const Matrix<double>& coordinates, const Job& job) const;

 private:
  /// What S makes of a block, along that block and along the next.
  struct Step {
    Matrix<double> along_itself;
    Matrix<double> along_next;
  };

  void orthonormalise_block(int first, const Job& job);
  double orthonormalise_within(Block<double> block, const Job& job);

  MatrixProduct multiply_;
  int dimensions_;
  int block_size_;
  Random random_{1991};
  AlignedMatrix<double> basis_;  ///< One block more than `size()`: the next to be multiplied.
  AlignedMatrix<double> image_;
  std::vector<Step> steps_;
};

}  // namespace eigenface
