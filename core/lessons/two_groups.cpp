#include "core/lessons/two_groups.h"

#include <algorithm>
#include <numeric>

#include "core/base/random.h"

namespace eigenface::lessons {
namespace {

constexpr int kInGroup = 40;

double average(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

TwoGroups two_rings() {
  constexpr double kStretch = 1.2;  // So that PCA has a direction to prefer.
  Random random(1);
  TwoGroups points;
  for (int i = 0; i < 2 * kInGroup; ++i) {
    const double radius = (i < kInGroup ? 1 : 4) + 0.2 * random.normal();
    points.push_back(radius * unit_vector(360.0 * i / kInGroup + 3 * random.normal(), {kStretch}));
  }
  return points;
}

TwoGroups two_people() {
  Random random(1);
  TwoGroups points;
  for (int i = 0; i < 2 * kInGroup; ++i) {
    const double along = random.uniform(-5, 5);
    const double across = (i < kInGroup ? 1 : -1) + 0.3 * random.normal();
    points.push_back(along * unit_vector(30) + across * unit_vector(120));
  }
  return points;
}

std::vector<double> weights_along(const TwoGroups& points, double degrees) {
  const Vector w = unit_vector(degrees);
  std::vector<double> weights;
  for (const Vector point : points) weights.push_back(dot(w, point));
  return weights;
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

Scatter scatter_of(std::span<const double> weights) {
  const double freedom = static_cast<double>(weights.size()) - 1;
  const double overall = average(weights);
  Scatter scatter;
  for (const auto group : {weights.first(weights.size() / 2), weights.last(weights.size() / 2)}) {
    const double own = average(group);
    for (const double z : group) {
      scatter.between += (own - overall) * (own - overall) / freedom;
      scatter.within += (z - own) * (z - own) / freedom;
    }
  }
  return scatter;
}

double fisher_angle(const TwoGroups& points) {
  const Cloud first(points.begin(), points.begin() + std::ssize(points) / 2);
  const Cloud second(points.begin() + std::ssize(first), points.end());
  const Covariance a = covariance(first);
  const Covariance b = covariance(second);
  const Vector gap = mean_of(first) - mean_of(second);
  // The inverse of a + b, but for its determinant, which changes no direction.
  return angle_of({(a.yy + b.yy) * gap.x - (a.xy + b.xy) * gap.y,
                   (a.xx + b.xx) * gap.y - (a.xy + b.xy) * gap.x});
}

}  // namespace eigenface::lessons
