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
  const Message stage = Message::tr("Making the eigenfaces");
  Matrix<float> faces = pairs.values.back() >= kFaintestInFloat * pairs.values.front()
                            ? x.mixed(sample_mixtures<float>(pairs), job, stage)
                            : x.mixed(sample_mixtures<double>(pairs), job, stage);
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
