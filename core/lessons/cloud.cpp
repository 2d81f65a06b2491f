#include "core/lessons/cloud.h"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/linalg/symmetric_eigen.h"

namespace eigenface::lessons {
namespace {

constexpr double kDegree = std::numbers::pi / 180;

double freedom_of(const Cloud& cloud) { return static_cast<double>(cloud.size()) - 1; }

}  // namespace

double length(Vector a) { return std::sqrt(dot(a, a)); }

Vector unit_vector(double degrees, Vector from, Vector toward) {
  return std::cos(degrees * kDegree) * from + std::sin(degrees * kDegree) * toward;
}

double angle_of(Vector direction) {
  return std::fmod(std::atan2(direction.y, direction.x) / kDegree + 360, 180);
}

Matrix<double> as_rows(const Cloud& cloud) {
  Matrix<double> rows(static_cast<int>(cloud.size()), 3);
  for (int i = 0; const auto& [x, y, z] : cloud) rows.set_row(i++, std::array{x, y, z});
  return rows;
}

Vector mean_of(const Cloud& cloud) {
  const Vector sum = std::accumulate(cloud.begin(), cloud.end(), Vector{});
  return 1 / static_cast<double>(cloud.size()) * sum;
}

Covariance covariance_about(const Cloud& cloud, Vector origin) {
  Matrix<double> c(2, 2);
  for (const Vector point : cloud) {
    const std::array x{point.x - origin.x, point.y - origin.y};
    for (int i = 0; i < 2; ++i) {
      for (int j = 0; j < 2; ++j) c(i, j) += x[i] * x[j] / freedom_of(cloud);
    }
  }
  const Eigenpairs pairs = solve_symmetric(c, 2);
  const double angle = angle_of(place_of(pairs.vectors.row(0)));
  return {.xx = c(0, 0),
          .xy = c(0, 1),
          .yy = c(1, 1),
          .first = unit_vector(angle),
          .second = unit_vector(angle + 90),
          .first_value = pairs.values[0],
          .second_value = pairs.values[1]};
}

Shadow cast_shadow(const Cloud& cloud, Vector origin, const std::vector<Vector>& directions) {
  Shadow shadow;
  for (const Vector point : cloud) {
    Vector rebuilt = origin;
    for (const Vector w : directions) {
      const double z = dot(w, point - origin);
      rebuilt = rebuilt + z * w;
      shadow.variance += z * z / freedom_of(cloud);
    }
    shadow.error += dot(point - rebuilt, point - rebuilt) / freedom_of(cloud);
    shadow.rebuilt.push_back(rebuilt);
  }
  return shadow;
}

Shadow cast_shadow(const Cloud& cloud, double degrees) {
  return cast_shadow(cloud, mean_of(cloud), {unit_vector(degrees)});
}

}  // namespace eigenface::lessons
