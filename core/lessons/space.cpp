#include "core/lessons/space.h"

#include <algorithm>

#include "core/decomposition/pca/table_pca.h"
#include "core/lessons/cloud.h"

namespace eigenface::lessons {

double dot(const Vector3& a, const Vector3& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector3 plus(const Vector3& a, double times, const Vector3& b) {
  return {a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]};
}

Vector3 turned(const Vector3& from, const Vector3& toward, double degrees) {
  const Point shares = unit_vector(degrees);
  return plus(plus({}, shares.x, from), shares.y, toward);
}

double SpaceCloud::variance_along(const Vector3& w) const {
  double squares = 0;
  for (const Vector3& point : points) squares += dot(point, w) * dot(point, w);
  return squares / (static_cast<double>(points.size()) - 1);
}

SpaceCloud space_cloud(const Matrix<double>& rows) {
  const TablePca pca = fit_table_pca(rows, false);
  SpaceCloud cloud;
  for (int i = 0; i < rows.rows(); ++i) {
    cloud.points.push_back(
        {rows(i, 0) - pca.mean[0], rows(i, 1) - pca.mean[1], rows(i, 2) - pca.mean[2]});
  }
  for (int j = 0; j < 3; ++j) {
    std::ranges::copy(pca.loadings.row(j), cloud.directions[j].begin());
    cloud.eigenvalues[j] = pca.eigenvalues[j];
  }
  return cloud;
}

}  // namespace eigenface::lessons
