#include "core/lessons/walkthrough.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/eigen_view.h"
#include "core/lessons/sample.h"
#include "core/linalg/multiply.h"

namespace eigenface::lessons {
namespace {

/// ‖Xv‖, the root of the small matrix's eigenvalue.
double lifted_length(const Basis& basis, int component) {
  return std::sqrt(basis.eigenvalues[component] * (basis.samples - 1));
}

}  // namespace

Walkthrough walk_through(FaceSet sample, const Job& job) {
  const ByteMatrix rows = flatten(sample);
  Walkthrough walk{std::move(sample), centre(rows)};
  walk.small_matrix = row_products(walk.centred, walk.centred, job.quiet());
  walk.fit = fit_pca(rows, {.components = {.count = rows.rows() - 1}}, job);
  return walk;
}

std::vector<float> centred_face(const Walkthrough& walk, int index) {
  return {walk.centred.row(index).begin(), walk.centred.row(index).end()};
}

std::vector<float> pixel_deviations(const Walkthrough& walk) {
  const Eigen::RowVectorXd roots =
      view(walk.centred).colwise().norm() / std::sqrt(walk.sample.size() - 1);
  return {roots.begin(), roots.end()};
}

std::vector<float> covariances_with(const Walkthrough& walk, int pixel) {
  const auto faces = view(walk.centred);
  const Eigen::RowVectorXd row = faces.col(pixel).transpose() * faces / (walk.sample.size() - 1);
  return {row.begin(), row.end()};
}

std::vector<double> small_eigenvector(const Walkthrough& walk, int component) {
  // The weights of the training faces are Xᵀw = XᵀXv / ‖Xv‖ = ‖Xv‖ v.
  std::vector<double> v(walk.sample.size());
  for (int i = 0; i < walk.sample.size(); ++i) {
    v[i] = walk.fit.training.weights(i, component) / lifted_length(walk.fit.basis, component);
  }
  return v;
}

std::vector<int> by_influence(const std::vector<double>& v) {
  std::vector<int> order(v.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int i) { return std::abs(v[i]); });
  return order;
}

std::vector<float> lift(const Walkthrough& walk, int component, int terms) {
  const std::vector<double> v = small_eigenvector(walk, component);
  std::vector<int> order = by_influence(v);
  order.resize(std::min<std::size_t>(terms, order.size()));
  Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(walk.centred.columns());
  for (const int i : order) sum += v[i] * view(walk.centred).row(i);
  sum /= lifted_length(walk.fit.basis, component);
  return {sum.begin(), sum.end()};
}

}  // namespace eigenface::lessons
