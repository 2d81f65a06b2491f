#include "core/recognition/matching/matcher.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/eigen_view.h"
#include "core/linalg/products.h"

namespace eigenface {
namespace {

constexpr int kProbesInBatch = 48;

bool is_whitened(Distance distance) {
  return distance == Distance::Mahalanobis || distance == Distance::WhitenedCosine;
}

bool is_cosine(Distance distance) {
  return distance == Distance::Cosine || distance == Distance::WhitenedCosine;
}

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
    : distance_(recipe.distance),
      drop_(recipe.drop),
      count_(fisher.axes.empty() ? recipe.components : fisher.axes.columns()),
      axes_(matched_weights(fisher.axes, 0, fisher.axes.columns())) {
  Matrix<double> coordinates = on_axes(gallery_weights, job);
  if (is_whitened(distance_) && !axes_.empty()) {
    sigmas_ = column_deviations(coordinates);
  } else if (is_whitened(distance_)) {
    for (const double value : eigenvalues.subspan(drop_, count_))
      sigmas_.push_back(std::sqrt(value));
  }
  gallery_ = to_points(std::move(coordinates));
  for (const auto point : view(gallery_).rowwise()) squared_lengths_.push_back(point.squaredNorm());
}

Matrix<double> Matcher::on_axes(const Matrix<float>& weights, const Job& job) const {
  Matrix<double> matched = matched_weights(weights, drop_, count_);
  return axes_.empty() ? matched : row_products(matched, axes_, job);
}

Matrix<double> Matcher::to_points(Matrix<double> coordinates) const {
  for (auto point : view(coordinates).rowwise()) {
    for (std::size_t axis = 0; axis < sigmas_.size(); ++axis) point[axis] /= sigmas_[axis];
    if (is_cosine(distance_)) point.normalize();
  }
  return coordinates;
}

Matrix<double> Matcher::distances_from(const Matrix<double>& points) const {
  const bool by_products = distance_ != Distance::Manhattan && count_ > 0;
  Matrix<double> distances = by_products ? row_products(points, gallery_, {.threads = 1})
                                         : Matrix<double>(points.rows(), gallery_.rows());
  for (int probe = 0; probe < points.rows(); ++probe) {
    const auto point = view(points).row(probe);
    const double squared_length = point.squaredNorm();
    for (int face = 0; face < gallery_.rows(); ++face) {
      double& entry = distances(probe, face);
      if (distance_ == Distance::Manhattan) {
        entry = (point - view(gallery_).row(face)).lpNorm<1>();
      } else if (is_cosine(distance_)) {
        entry = std::max(0.0, 1 - entry);
      } else {
        entry = std::sqrt(std::max(0.0, squared_length + squared_lengths_[face] - 2 * entry));
      }
    }
  }
  return distances;
}

void Matcher::measure(const Matrix<float>& probe_weights, const Job& job,
                      const Visitor& visit) const {
  const Matrix<double> points = to_points(on_axes(probe_weights, job));
  const int batches = (points.rows() + kProbesInBatch - 1) / kProbesInBatch;
  parallel_for(batches, job, [&](int batch) {
    const int first = batch * kProbesInBatch;
    std::vector<int> probes(std::min(kProbesInBatch, points.rows() - first));
    std::iota(probes.begin(), probes.end(), first);
    const Matrix<double> distances = distances_from(points.select_rows(probes));
    for (const int probe : probes) visit(probe, distances.row(probe - first));
  });
}

std::vector<double> Matcher::measure(std::span<const float> probe_weights) const {
  Matrix<float> probe(1, static_cast<int>(probe_weights.size()));
  probe.set_row(0, probe_weights);
  const Matrix<double> distances = distances_from(to_points(on_axes(probe, {.threads = 1})));
  return {distances.values().begin(), distances.values().end()};
}

double Matcher::scale() const {
  if (is_cosine(distance_) || gallery_.empty()) return 1;
  if (distance_ == Distance::Manhattan) return view(gallery_).rowwise().lpNorm<1>().mean();
  return view(gallery_).rowwise().norm().mean();
}

}  // namespace eigenface
