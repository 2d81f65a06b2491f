#pragma once

#include <span>
#include <vector>

#include "core/images/image.h"

namespace eigenface::lessons {

/// Points in a plane, at least two: PCA small enough to draw.
using Cloud = std::vector<Point>;

Point mean_of(const Cloud& cloud);

/// The unit vector at this angle from the x axis, and the angle of a line, from 0 up to 180.
Point unit_vector(double degrees);
double angle_of(Point direction);

/// Turned anticlockwise about its mean.
Cloud turned(Cloud cloud, double degrees);

/// C = XXᵀ / (N - 1), where X holds the points less an origin, and its eigenpairs.
struct Covariance {
  double xx = 0;
  double xy = 0;
  double yy = 0;
  Point first;  ///< Unit eigenvectors; the first has the larger eigenvalue.
  Point second;
  double first_value = 0;
  double second_value = 0;

  Point times(Point w) const { return {xx * w.x + xy * w.y, xy * w.x + yy * w.y}; }
};

Covariance covariance_about(const Cloud& cloud, Point origin);

/// What becomes of a cloud that is described by its weights z = wᵀ(x - origin) alone.
struct Shadow {
  Cloud rebuilt;        ///< origin + the sum of z w.
  double variance = 0;  ///< The sum of z², over N - 1.
  double error = 0;     ///< The sum of ‖x - rebuilt‖², over N - 1.
};

/// The directions need not be orthonormal, so that a lesson can show why they should be.
Shadow cast_shadow(const Cloud& cloud, Point origin, std::span<const Point> directions);

/// On the line through the mean at this angle.
Shadow cast_shadow(const Cloud& cloud, double degrees);

}  // namespace eigenface::lessons
