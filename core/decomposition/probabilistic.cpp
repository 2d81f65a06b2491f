#include "core/decomposition/probabilistic.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/base/error.h"
#include "core/decomposition/pca/centring.h"

namespace eigenface {
namespace {

double noise_variance_of(const Basis& basis, int count) {
  // A basis that rebuilds its samples exactly has seen no noise, but a new face has some.
  constexpr double kLeastShare = 1e-8;
  const double share = (1 - variance_share(basis, count)) / std::max(1, basis.dimensions() - count);
  return std::max(share, kLeastShare) * basis.total_variance;
}

/// The lower half of WᵀW over the known pixels. Over all pixels it is I, so where few are hidden it
/// is quicker to take their share away.
Matrix<double> known_overlaps(const Basis& basis, std::span<const std::uint8_t> hidden, int count) {
  constexpr int kPixels = 256;
  constexpr int kRows = 24;
  const auto known = std::ranges::count(hidden, 0);
  const bool subtracts = 2 * known > basis.dimensions() && known > 4 * count;
  std::vector<int> pixels;
  for (int p = 0; p < basis.dimensions(); ++p) {
    if ((hidden[p] != 0) == subtracts) pixels.push_back(p);
  }
  Matrix<double> overlaps(count, count);
  AlignedMatrix<double> space(count, kPixels);
  for (int first = 0; first < std::ssize(pixels); first += kPixels) {
    const Block<double> some =
        space.block().some_columns(0, static_cast<int>(pixels.size()) - first);
    for (int k = 0; k < count; ++k) {
      for (int i = 0; i < some.columns; ++i)
        some.row(k)[i] = basis.components(k, pixels[first + i]);
    }
    for (int k = 0; k < count; k += kRows) {
      real_kernels<double>().add_row_products(some.some_rows(k, kRows),
                                              some.some_rows(0, k + kRows),
                                              block_of(overlaps).some_rows(k, kRows));
    }
  }
  if (subtracts) view(overlaps) = RowMajor<double>::Identity(count, count) - view(overlaps);
  return overlaps;
}

/// Wᵀ(x - mean) over the known pixels.
Eigen::VectorXd known_projection(const Basis& basis, std::span<const std::uint8_t> sample,
                                 std::span<const std::uint8_t> hidden, int count) {
  Eigen::RowVectorXd centred = Eigen::RowVectorXd::Zero(basis.dimensions());
  for (int p = 0; p < basis.dimensions(); ++p) {
    if (hidden[p] == 0)
      centred[p] = (sample[p] - basis.mean[p]) / (basis.scale.empty() ? 1 : basis.scale[p]);
  }
  Eigen::VectorXd projection(count);
  Eigen::RowVectorXd component;
  for (int k = 0; k < count; ++k) {
    component = view(basis.components).row(k).cast<double>();
    projection[k] = component.dot(centred);
  }
  return projection;
}

}  // namespace

FilledIn fill_in(const Basis& basis, std::span<const std::uint8_t> sample,
                 std::span<const std::uint8_t> hidden, int count) {
  require_dimensions(basis.dimensions(), sample.size());
  require_dimensions(basis.dimensions(), hidden.size());
  count = std::clamp(count, 0, basis.count());
  const double noise = noise_variance_of(basis, count);
  // Least squares on the known pixels, with each weight held back by how small it usually is.
  Matrix<double> system = known_overlaps(basis, hidden, count);
  for (int k = 0; k < count; ++k)
    system(k, k) += noise / std::max(basis.eigenvalues[k] - noise, 1e-9 * noise);
  Eigen::VectorXd weights = known_projection(basis, sample, hidden, count);
  if (count > 0) weights = Eigen::LDLT<Eigen::MatrixXd>(view(system)).solve(weights).eval();

  FilledIn filled{{}, {weights.begin(), weights.end()}, noise};
  filled.levels = reconstruct(basis, filled.weights);
  for (std::size_t p = 0; p < sample.size(); ++p) {
    if (hidden[p] == 0) filled.levels[p] = sample[p];
  }
  return filled;
}

double hidden_rmse(std::span<const float> levels, std::span<const std::uint8_t> truth,
                   std::span<const std::uint8_t> hidden) {
  require_option(levels.size() == hidden.size() && truth.size() == hidden.size(),
                 Message::tr("The pictures and the mask differ in size."));
  double sum = 0;
  int count = 0;
  for (std::size_t p = 0; p < hidden.size(); ++p) {
    if (hidden[p] == 0) continue;
    sum += std::pow(levels[p] - truth[p], 2);
    ++count;
  }
  return std::sqrt(sum / std::max(1, count));
}

}  // namespace eigenface
