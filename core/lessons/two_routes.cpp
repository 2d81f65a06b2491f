#include "core/lessons/two_routes.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

#include "core/base/eigen_view.h"
#include "core/lessons/sample.h"
#include "core/linalg/multiply.h"
#include "core/linalg/sign.h"
#include "core/linalg/symmetric_eigen.h"
#include "core/recognition/trials.h"

namespace eigenface::lessons {
namespace {

/// Keeps the eigenpairs above zero, with the vectors at unit length and the conventional sign.
Route finish_route(const Eigenpairs& pairs, int samples, double start) {
  const auto rank = static_cast<int>(std::ranges::count_if(
      pairs.values, [&](double value) { return value > 1e-10 * pairs.values[0]; }));
  Route route{.eigenvalues = {}, .eigenfaces = Matrix<float>(rank, pairs.vectors.columns())};
  for (int j = 0; j < rank; ++j) {
    route.eigenvalues.push_back(pairs.values[j] / (samples - 1));
    view(route.eigenfaces).row(j) = view(pairs.vectors).row(j).normalized().cast<float>();
    make_largest_positive(route.eigenfaces.row(j));
  }
  route.seconds = seconds_now() - start;
  return route;
}

/// `solve` takes the centred faces as rows and as columns, and how many eigenpairs of XXᵀ to find.
template <typename Solve>
TwoRoutes race(const FaceSet& sample, const Job& alone, Solve solve) {
  Matrix<double> by_face = centre(flatten(sample));
  const Matrix<double> by_pixel = transposed(by_face);
  const int samples = sample.size();
  const int count = std::min(samples - 1, by_pixel.rows());

  double start = seconds_now();
  Eigenpairs pairs = solve_symmetric(row_products(by_face, by_face, alone), count, alone);
  pairs.vectors = row_products(pairs.vectors, by_pixel, alone);  // The lift, Xv.
  TwoRoutes routes{face_size(sample), samples, finish_route(pairs, samples, start)};
  start = seconds_now();
  routes.rival = finish_route(solve(by_face, by_pixel, count), samples, start);
  return routes;
}

}  // namespace

double TwoRoutes::disagreement() const {
  double largest = 0;
  for (int j = 0; j < count(); ++j)
    largest = std::max(largest, std::abs(rival.eigenvalues[j] - small.eigenvalues[j]));
  return largest / rival.eigenvalues.front();
}

TwoRoutes large_and_small(const FaceSet& sample, const Job& job) {
  const Job alone = job.serial();
  return race(sample, alone, [&](Matrix<double>&, const Matrix<double>& x, int count) {
    return solve_symmetric(row_products(x, x, alone), count, alone);
  });
}

TwoRoutes svd_and_small(const FaceSet& sample, const Job& job) {
  return race(sample, job.serial(), [](Matrix<double>& rows, const Matrix<double>&, int count) {
    const cv::SVD factors(cv::Mat(rows.rows(), rows.columns(), CV_64F, rows.data()));
    Eigenpairs pairs{.values = {}, .vectors = Matrix<double>(count, rows.columns())};
    for (int j = 0; j < count; ++j) pairs.values.push_back(std::pow(factors.w.at<double>(j), 2));
    std::copy_n(factors.vt.ptr<double>(), pairs.vectors.values().size(), pairs.vectors.data());
    return pairs;
  });
}

}  // namespace eigenface::lessons
