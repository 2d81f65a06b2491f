#include "core/recognition/matching/enrolled_copy.h"

#include <cmath>

namespace eigenface {

std::optional<int> find_enrolled_copy(const Model& model, const Projection& projection) {
  // Shares of an entry's squared distance from the mean face. Where the weights hold most of that,
  // they tell the picture even after it was resized; otherwise only an exact copy can be told.
  constexpr double kMostlyHeld = 0.25;
  constexpr double kResized = 0.1;
  constexpr double kExact = 1e-5;

  const double own_rest = std::pow(residual(projection.weights, projection.squared_length), 2);
  const auto& [weights, squared_lengths] = model.gallery->projections;
  std::optional<int> copy;
  double least = 1;
  for (int entry = 0; entry < weights.rows(); ++entry) {
    const std::span<const float> theirs = weights.row(entry).first(projection.weights.size());
    const double length = squared_lengths[entry] + 1;
    const double rest = std::pow(residual(theirs, squared_lengths[entry]), 2);
    double gap = std::abs(own_rest - rest);
    for (std::size_t i = 0; i < theirs.size(); ++i)
      gap += std::pow(theirs[i] - projection.weights[i], 2);
    gap /= length * (rest < kMostlyHeld * length ? kResized : kExact);
    if (gap >= least) continue;
    least = gap;
    copy = entry;
  }
  return copy;
}

}  // namespace eigenface
