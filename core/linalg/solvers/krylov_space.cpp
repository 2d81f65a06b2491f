#include "core/linalg/solvers/krylov_space.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

/// A unit vector that keeps this much through Gram-Schmidt is orthogonal to full precision.
constexpr double kSafeLength = 0.5;

}  // namespace

KrylovSpace::KrylovSpace(MatrixProduct multiply, int dimensions, int block_size, const Job& job)
    : multiply_(std::move(multiply)),
      dimensions_(dimensions),
      block_size_(block_size),
      basis_(block_size, dimensions),
      image_(block_size, dimensions) {
  orthonormalise_block(0, job);
}

void KrylovSpace::reserve(int size, const Job& job) {
  AlignedMatrix<double> larger(size + block_size_, dimensions_, job);
  copy_block(basis_.block(), larger.block());
  basis_ = std::move(larger);
}

void KrylovSpace::grow(const Job& job) {
  const Block<const double> last = basis_.block().some_rows(size(), block_size_);
  const Block<double> next = basis_.block().some_rows(size() + block_size_, block_size_);
  multiply_(last, next, job);
  copy_block(next, image_.block());
  orthonormalise_block(size() + block_size_, job);

  Step step{{block_size_, block_size_}, {block_size_, block_size_}};
  add_row_products(last, image_.block(), block_of(step.along_itself), job);
  add_row_products(next, image_.block(), block_of(step.along_next), job);
  steps_.push_back(std::move(step));
}

void KrylovSpace::orthonormalise_block(int first, const Job& job) {
  const Block<double> block = basis_.block().some_rows(first, block_size_);
  // In exact arithmetic only the last two blocks overlap it. Later passes remove the rounding.
  const int recent = std::min(first, 2 * block_size_);
  remove_projections(block, basis_.block().some_rows(first - recent, recent), job);
  orthonormalise_within(block, job);
  do {
    remove_projections(block, basis_.block().some_rows(0, first), job);
  } while (orthonormalise_within(block, job) < kSafeLength);
}

/// Returns the least length that a row kept. A row with nothing left starts afresh at random.
double KrylovSpace::orthonormalise_within(Block<double> block, const Job& job) {
  double least = 1;
  for (int r = 0; r < block.rows; ++r) {
    remove_projections(block.some_rows(r, 1), block.some_rows(0, r), job);
    const double length = normalise(block.row(r), block.columns);
    least = std::min(least, length);
    if (length > 1e-12) continue;
    std::generate_n(block.row(r), block.columns, [&] { return random_.uniform(-1, 1); });
    remove_projections(block.some_rows(r, 1), block.some_rows(0, r), job);
    normalise(block.row(r), block.columns);
  }
  return least;
}

SymmetricMatrix KrylovSpace::projected_matrix(const Job& job) const {
  SymmetricMatrix projected(size(), job);
  projected.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = std::max(0, r - 2 * block_size_); c < std::ssize(entries); ++c) {
      const auto [low, high] = std::minmax(r, c);
      const Step& step = steps_[low / block_size_];
      const int apart = high / block_size_ - low / block_size_;
      if (apart > 1) continue;
      const Matrix<double>& part = apart == 0 ? step.along_itself : step.along_next;
      entries[c] = part(high % block_size_, low % block_size_);
    }
  });
  return projected;
}

double KrylovSpace::residual(std::span<const double> y) const {
  double sum = 0;
  for (int r = 0; r < block_size_; ++r) {
    const double* coupling = steps_.back().along_next.row(r).data();
    sum += std::pow(dot(coupling, y.last(block_size_).data(), block_size_), 2);
  }
  return std::sqrt(sum);
}

Matrix<double> KrylovSpace::expand(const Matrix<double>& coordinates, const Job& job) const {
  Matrix<double> vectors(coordinates.rows(), dimensions_, job);
  add_product(block_of(coordinates), basis_.block().some_rows(0, size()), block_of(vectors), job);
  return vectors;
}

}  // namespace eigenface
