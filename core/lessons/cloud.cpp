#include "core/lessons/cloud.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/linalg/symmetric_eigen.h"

namespace eigenface::lessons {
namespace {

constexpr double kDegree = std::numbers::pi / 180;

double freedom_of(const Cloud& cloud) { return static_cast<double>(cloud.size()) - 1; }

}  // namespace

Point mean_of(const Cloud& cloud) {
  Point sum;
  for (const Point point : cloud) sum = {sum.x + point.x, sum.y + point.y};
  const auto count = static_cast<double>(cloud.size());
  return {sum.x / count, sum.y / count};
}

Point unit_vector(double degrees) {
  return {std::cos(degrees * kDegree), std::sin(degrees * kDegree)};
}

double angle_of(Point direction) {
  return std::fmod(std::atan2(direction.y, direction.x) / kDegree + 360, 180);
}

Cloud turned(Cloud cloud, double degrees) {
  const Point mean = mean_of(cloud);
  const auto [cosine, sine] = unit_vector(degrees);
  for (Point& point : cloud) {
    const Point x{point.x - mean.x, point.y - mean.y};
    point = {mean.x + cosine * x.x - sine * x.y, mean.y + sine * x.x + cosine * x.y};
  }
  return cloud;
}

Covariance covariance_about(const Cloud& cloud, Point origin) {
  Matrix<double> c(2, 2);
  for (const Point point : cloud) {
    const std::array x{point.x - origin.x, point.y - origin.y};
    for (int i = 0; i < 2; ++i) {
      for (int j = 0; j < 2; ++j) c(i, j) += x[i] * x[j] / freedom_of(cloud);
    }
  }
  const Eigenpairs pairs = solve_symmetric(c, 2);
  const double angle = angle_of({pairs.vectors(0, 0), pairs.vectors(0, 1)});
  return {.xx = c(0, 0),
          .xy = c(0, 1),
          .yy = c(1, 1),
          .first = unit_vector(angle),
          .second = unit_vector(angle + 90),
          .first_value = pairs.values[0],
          .second_value = pairs.values[1]};
}

Shadow cast_shadow(const Cloud& cloud, Point origin, std::span<const Point> directions) {
  Shadow shadow;
  for (const Point point : cloud) {
    Point rebuilt = origin;
    for (const Point w : directions) {
      const double z = w.x * (point.x - origin.x) + w.y * (point.y - origin.y);
      rebuilt = {rebuilt.x + z * w.x, rebuilt.y + z * w.y};
      shadow.variance += z * z / freedom_of(cloud);
    }
    const double miss = std::hypot(point.x - rebuilt.x, point.y - rebuilt.y);
    shadow.error += miss * miss / freedom_of(cloud);
    shadow.rebuilt.push_back(rebuilt);
  }
  return shadow;
}

Shadow cast_shadow(const Cloud& cloud, double degrees) {
  return cast_shadow(cloud, mean_of(cloud), std::array{unit_vector(degrees)});
}

}  // namespace eigenface::lessons
