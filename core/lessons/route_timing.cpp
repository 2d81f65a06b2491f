#include "core/lessons/route_timing.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/lessons/sample.h"
#include "core/lessons/walkthrough.h"
#include "core/linalg/products.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface::lessons {
namespace {

using Clock = std::chrono::steady_clock;

Matrix<double> transposed(const Matrix<double>& matrix) {
  Matrix<double> result(matrix.columns(), matrix.rows());
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < matrix.columns(); ++j) result(j, i) = matrix(i, j);
  }
  return result;
}

/// Keeps the eigenpairs above zero, with the vectors at unit length and the conventional sign.
Route finish_route(const Eigenpairs& pairs, int samples, Clock::time_point start) {
  const auto rank = static_cast<int>(std::ranges::count_if(
      pairs.values, [&](double value) { return value > 1e-10 * pairs.values[0]; }));
  Route route{.eigenvalues = {}, .eigenfaces = Matrix<float>(rank, pairs.vectors.columns())};
  for (int j = 0; j < rank; ++j) {
    route.eigenvalues.push_back(pairs.values[j] / (samples - 1));
    const auto w = pairs.vectors.row(j);
    double squares = 0;
    for (const double entry : w) squares += entry * entry;
    const double peak = std::ranges::max(w, {}, [](double entry) { return std::abs(entry); });
    const double length = std::copysign(std::sqrt(squares), peak);
    std::ranges::transform(w, route.eigenfaces.row(j).begin(),
                           [&](double entry) { return static_cast<float>(entry / length); });
  }
  route.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return route;
}

}  // namespace

double RouteTiming::disagreement() const {
  double largest = 0;
  for (std::size_t j = 0; j < std::min(large.eigenvalues.size(), small.eigenvalues.size()); ++j) {
    largest = std::max(largest, std::abs(large.eigenvalues[j] - small.eigenvalues[j]));
  }
  return largest / large.eigenvalues.front();
}

RouteTiming time_routes(const FaceSet& sample, const Job& job) {
  require_variety(sample);
  const Matrix<double> by_face = centre(flatten(sample));
  const Matrix<double> by_pixel = transposed(by_face);
  const int samples = sample.size();
  const int count = std::min(samples - 1, by_pixel.rows());
  const Job alone = job.serial();

  Clock::time_point start = Clock::now();
  Eigenpairs pairs = solve_symmetric(row_products(by_face, by_face, alone), count, alone);
  pairs.vectors = row_products(pairs.vectors, by_pixel, alone);  // The lift, Xv.
  const Route small = finish_route(pairs, samples, start);

  start = Clock::now();
  pairs = solve_symmetric(row_products(by_pixel, by_pixel, alone), count, alone);
  return {sample.images.front().original->size, samples, finish_route(pairs, samples, start),
          small};
}

}  // namespace eigenface::lessons
