#include "core/decomposition/pca/lift.h"

#include <algorithm>
#include <cmath>

#include "core/decomposition/pca/memory.h"
#include "core/linalg/sign.h"

namespace eigenface {
namespace {

/// A faint eigenface is a small difference of large samples. While its eigenvalue is at least this
/// share of the largest, sums in float keep it orthogonal to the others to about 10⁻⁶.
constexpr double kFaintestInFloat = 5e-5;

template <typename T>
Matrix<float> mix_samples(const CentredSamples& x, const Matrix<T>& mixtures, const Job& job) {
  constexpr int kRows = 128;
  constexpr int kColumns = 256;
  Matrix<float> faces(mixtures.rows(), x.dimensions());
  const auto mix_columns = [&](int column) {
    const Block<float> out = block_of(faces).some_columns(column, kColumns);
    AlignedMatrix<T> space(std::min(kRows, x.count()), out.columns);
    AlignedMatrix<T> sums(out.rows, out.columns);
    for (int row = 0; row < x.count(); row += kRows) {
      job.throw_if_stopped();
      real_kernels<T>().add_product(block_of(mixtures).some_columns(row, kRows),
                                    x.read(row, column, space.block()), sums.block());
    }
    copy_block(sums.block(), out);
  };
  for_each_piece(x.dimensions(), kColumns, job, mix_columns, Message::tr("Making the eigenfaces"));
  return faces;
}

}  // namespace

template <typename T>
Matrix<T> sample_mixtures(const Eigenpairs& pairs) {
  Matrix<T> mixtures(pairs.vectors.rows(), pairs.vectors.columns());
  for (int i = 0; i < mixtures.rows(); ++i) {
    const double factor = 1 / std::sqrt(pairs.values[i]);
    std::ranges::transform(pairs.vectors.row(i), mixtures.row(i).begin(),
                           [factor](double entry) { return static_cast<T>(entry * factor); });
  }
  return mixtures;
}
template Matrix<double> sample_mixtures(const Eigenpairs& pairs);

Matrix<float> lift(const CentredSamples& x, Eigenpairs& pairs, const Job& job) {
  if (pairs.values.empty()) return {0, x.dimensions()};
  // With a share of the variance asked for, their number is only known now.
  require_memory_for_eigenfaces(x.count(), x.dimensions(), static_cast<int>(pairs.values.size()));
  Matrix<float> faces = pairs.values.back() >= kFaintestInFloat * pairs.values.front()
                            ? mix_samples(x, sample_mixtures<float>(pairs), job)
                            : mix_samples(x, sample_mixtures<double>(pairs), job);
  parallel_for(faces.rows(), job, [&](int i) {
    if (make_largest_positive(faces.row(i))) negate(pairs.vectors.row(i));
  });
  return faces;
}

Matrix<float> own_weights(const Eigenpairs& pairs) {
  Matrix<float> weights(pairs.vectors.columns(), pairs.vectors.rows());
  for (int i = 0; i < weights.columns(); ++i) {
    const double length = std::sqrt(pairs.values[i]);
    for (int sample = 0; sample < weights.rows(); ++sample) {
      weights(sample, i) = static_cast<float>(length * pairs.vectors(i, sample));
    }
  }
  return weights;
}

}  // namespace eigenface
