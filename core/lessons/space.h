#pragma once

#include <array>
#include <vector>

#include "core/base/matrix.h"

namespace eigenface::lessons {

using Vector3 = std::array<double, 3>;

double dot(const Vector3& a, const Vector3& b);

/// a + times b.
Vector3 plus(const Vector3& a, double times, const Vector3& b);

/// The unit vector `from`, turned by this angle toward `toward`, which is at right angles to it.
Vector3 turned(const Vector3& from, const Vector3& toward, double degrees);

/// Points in three dimensions with their PCA: the most that can still be drawn.
struct SpaceCloud {
  std::vector<Vector3> points;  ///< Less their mean.
  std::array<Vector3, 3> directions{};
  Vector3 eigenvalues{};

  double total_variance() const { return eigenvalues[0] + eigenvalues[1] + eigenvalues[2]; }
  /// Of the points' weights along a unit vector.
  double variance_along(const Vector3& w) const;
};

/// Of two or more rows of three numbers.
SpaceCloud space_cloud(const Matrix<double>& rows);

}  // namespace eigenface::lessons
