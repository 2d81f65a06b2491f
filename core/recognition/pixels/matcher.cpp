#include "core/recognition/pixels/matcher.h"

#include <algorithm>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/linalg/multiply.h"
#include "core/recognition/pixels/fisher.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

constexpr int kProbesInBatch = 48;

std::vector<double> column_deviations(const Matrix<double>& points) {
  std::vector<double> deviations;
  for (int axis = 0; axis < points.columns(); ++axis) {
    const auto column = view(points).col(axis);
    const double squares = (column.array() - column.mean()).square().sum();
    deviations.push_back(squares > 0 ? std::sqrt(squares / (points.rows() - 1)) : 1);
  }
  return deviations;
}

}  // namespace

Matrix<double> matched_weights(const Matrix<float>& weights, int drop, int count) {
  Matrix<double> matched(weights.rows(), count);
  view(matched) = view(weights).middleCols(drop, count).cast<double>();
  return matched;
}

Matcher::Matcher(const Recipe& recipe, const Matrix<float>& gallery_weights,
                 std::span<const double> eigenvalues, const FisherAxes& fisher, const Job& job)
    : metric_(kind_of(recipe.distance).metric),
      drop_(recipe.drop),
      count_(fisher.axes.empty() ? recipe.components : fisher.axes.columns()),
      axes_(matched_weights(fisher.axes, 0, fisher.axes.columns())) {
  Matrix<double> coordinates = on_axes(gallery_weights, job);
  const bool whitened = kind_of(recipe.distance).whitened;
  if (whitened && !axes_.empty()) {
    sigmas_ = column_deviations(coordinates);
  } else if (whitened) {
    for (const double value : eigenvalues.subspan(drop_, count_))
      sigmas_.push_back(std::sqrt(value));
  }
  gallery_ = to_points(std::move(coordinates));
  for (int face = 0; face < gallery_.rows(); ++face)
    squared_lengths_.push_back(view(gallery_).row(face).squaredNorm());
}

Matcher::Matcher(const Model& model, const Job& job)
    : Matcher(model.recipe, model.gallery->projections.weights, model.basis->eigenvalues,
              model.fisher, job) {}

Matrix<double> Matcher::on_axes(const Matrix<float>& weights, const Job& job) const {
  Matrix<double> matched = matched_weights(weights, drop_, count_);
  return axes_.empty() ? matched : row_products(matched, axes_, job);
}

Matrix<double> Matcher::to_points(Matrix<double> coordinates) const {
  auto points = view(coordinates);
  for (auto point : points.rowwise()) {
    for (std::size_t axis = 0; axis < sigmas_.size(); ++axis) point[axis] /= sigmas_[axis];
    if (metric_.unit_length) point.normalize();
  }
  return coordinates;
}

Matrix<double> Matcher::points_of(const Matrix<float>& weights, const Job& job) const {
  return to_points(on_axes(weights, job));
}

Matrix<double> Matcher::distances_from(const Matrix<double>& probes) const {
  if (count_ == 0) return {probes.rows(), gallery_.rows()};
  const bool by_products = metric_.from_products != nullptr;
  Matrix<double> distances = by_products ? row_products(probes, gallery_, {.threads = 1})
                                         : Matrix<double>(probes.rows(), gallery_.rows());
  for (int probe = 0; probe < probes.rows(); ++probe) {
    const double squared_length = view(probes).row(probe).squaredNorm();
    for (int face = 0; face < gallery_.rows(); ++face) {
      double& entry = distances(probe, face);
      entry = by_products ? metric_.from_products(entry, squared_length + squared_lengths_[face])
                          : between(probes.row(probe), gallery_.row(face));
    }
  }
  return distances;
}

void Matcher::measure(const Matrix<float>& probe_weights, const Job& job,
                      const Visitor& visit) const {
  const Matrix<double> probes = points_of(probe_weights, job);
  const int batches = (probes.rows() + kProbesInBatch - 1) / kProbesInBatch;
  parallel_for(batches, job, [&](int batch) {
    const int first = batch * kProbesInBatch;
    const std::vector<int> rows =
        consecutive(first, std::min(kProbesInBatch, probes.rows() - first));
    const Matrix<double> distances = distances_from(probes.select_rows(rows));
    for (const int row : rows) visit(row, {probes.row(row), distances.row(row - first)});
  });
}

double Matcher::scale() const {
  if (gallery_.empty()) return 1;
  const std::vector<double> origin(gallery_.columns());
  double sum = 0;
  for (int face = 0; face < gallery_.rows(); ++face) sum += between(gallery_.row(face), origin);
  return sum > 0 ? sum / gallery_.rows() : 1;
}

Matcher fit_matcher(const Recipe& recipe, const FoldFit& fit, std::span<const int> people,
                    const Job& job) {
  const Matrix<float>& weights = fit.training.weights;
  return {recipe, weights, fit.eigenvalues, fit_axes(recipe, weights, people, job), job};
}

}  // namespace eigenface
