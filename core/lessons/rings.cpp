#include "core/lessons/rings.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/lessons/cloud.h"

namespace eigenface::lessons {

Matrix<double> two_rings() {
  constexpr int kOnRing = 40;
  constexpr double kStretch = 1.2;  // So that PCA has a direction to prefer.
  Random random(1);
  Matrix<double> points(2 * kOnRing, 2);
  for (int i = 0; i < points.rows(); ++i) {
    const double radius = (i < kOnRing ? 1 : 4) + 0.2 * random.normal();
    const Point way = unit_vector(360.0 * i / kOnRing + 3 * random.normal());
    points(i, 0) = kStretch * radius * way.x;
    points(i, 1) = radius * way.y;
  }
  return points;
}

double sorted_by_one_cut(std::span<const double> weights) {
  const auto count = static_cast<int>(weights.size());
  int best = 0;
  for (const double cut : weights) {
    int right = 0;
    for (int i = 0; i < count; ++i) right += (weights[i] <= cut) == (i < count / 2);
    best = std::max({best, right, count - right});
  }
  return 1.0 * best / count;
}

}  // namespace eigenface::lessons
