#pragma once

#include <algorithm>
#include <vector>

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/images/face_set.h"

namespace eigenface::lessons {

struct Route {
  std::vector<double> eigenvalues;  ///< Those above zero, divided by N - 1.
  Matrix<float> eigenfaces;         ///< One row for each.
  double seconds = 0;               ///< To form the matrix, solve it and, if need be, lift.
};

/// Two ways to the eigenfaces of the same faces.
struct TwoRoutes {
  Size size;
  int samples = 0;
  Route small;  ///< Through XᵀX.
  Route rival{};

  /// Of the eigenfaces that both find.
  int count() const { return std::min(small.eigenfaces.rows(), rival.eigenfaces.rows()); }
  /// The largest difference between the routes' eigenvalues, relative to the first eigenvalue.
  double disagreement() const;
};

/// The rival solves XXᵀ, by the same product and the same solver. It takes time D³.
TwoRoutes large_and_small(const FaceSet& sample, const Job& job = {});
/// The rival is X = WΣVᵀ, computed from X itself. It takes time N²D.
TwoRoutes svd_and_small(const FaceSet& sample, const Job& job = {});

}  // namespace eigenface::lessons
