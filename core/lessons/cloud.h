#pragma once

#include <vector>

#include "core/base/matrix.h"

namespace eigenface::lessons {

/// A place or a direction in three dimensions, the most that can be drawn. In a plane, z is 0.
struct Vector {
  double x = 0;
  double y = 0;
  double z = 0;
};

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vector operator*(double times, Vector a) { return {times * a.x, times * a.y, times * a.z}; }
inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
double length(Vector a);

/// The unit vector at this angle from `from`, on the way to `toward`, which is at right angles.
Vector unit_vector(double degrees, Vector from = {1, 0}, Vector toward = {0, 1});
/// Of a line in the plane, from 0 up to 180.
double angle_of(Vector direction);

/// At least two points: PCA small enough to draw.
using Cloud = std::vector<Vector>;

/// The first three of some numbers. Those that are missing are 0.
template <typename Numbers>
Vector place_of(const Numbers& numbers) {
  const auto entry = [&](std::size_t d) { return d < numbers.size() ? 1.0 * numbers[d] : 0; };
  return {entry(0), entry(1), entry(2)};
}

template <typename T>
Cloud cloud_of(const Matrix<T>& rows) {
  Cloud cloud;
  for (int i = 0; i < rows.rows(); ++i) cloud.push_back(place_of(rows.row(i)));
  return cloud;
}

Matrix<double> as_rows(const Cloud& cloud);
Vector mean_of(const Cloud& cloud);

/// In the plane: C = XXᵀ / (N - 1), where X holds the points less an origin, and its eigenpairs.
struct Covariance {
  double xx = 0;
  double xy = 0;
  double yy = 0;
  Vector first;  ///< Unit eigenvectors; the first has the larger eigenvalue.
  Vector second;
  double first_value = 0;
  double second_value = 0;

  Vector times(Vector w) const { return {xx * w.x + xy * w.y, xy * w.x + yy * w.y}; }
};

Covariance covariance_about(const Cloud& cloud, Vector origin);
inline Covariance covariance(const Cloud& cloud) { return covariance_about(cloud, mean_of(cloud)); }

/// What becomes of a cloud that is described by its weights z = wᵀ(x - origin) alone.
struct Shadow {
  Cloud rebuilt;        ///< origin + the sum of z w.
  double variance = 0;  ///< The sum of z², over N - 1.
  double error = 0;     ///< The sum of ‖x - rebuilt‖², over N - 1.
};

/// The directions need not be orthonormal, so that a lesson can show why they should be.
Shadow cast_shadow(const Cloud& cloud, Vector origin, const std::vector<Vector>& directions);

/// On the line through the mean at this angle.
Shadow cast_shadow(const Cloud& cloud, double degrees);

}  // namespace eigenface::lessons
