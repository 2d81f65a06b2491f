#include "ui/figures/basis/plane.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/recognition/pixels/fisher.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

constexpr int kMostAxes = 50;

double along(const SpaceAxis& axis, std::span<const float> weights) {
  const std::size_t shared = std::min(axis.direction.size(), weights.size());
  return std::inner_product(weights.data(), weights.data() + shared, axis.direction.data(), 0.0);
}

}  // namespace

std::vector<SpaceAxis> Plane::component_axes(const Basis& basis) {
  std::vector<SpaceAxis> axes;
  for (int i = 0; i < std::min(basis.count(), kMostAxes); ++i) {
    std::vector<float> direction(i + 1);
    direction[i] = static_cast<float>(1 / std::sqrt(basis.eigenvalues[i]));
    const QString name = tr("Component %1").arg(i + 1);
    const QString share = percent(basis.eigenvalues[i] / basis.total_variance);
    axes.push_back({name, tr("%1 (σ), %2 of variance").arg(name, share), direction});
  }
  return axes;
}

std::vector<SpaceAxis> Plane::fisher_axes(const FaceCloud& cloud, int components, const Job& job) {
  std::vector<int> rows;
  std::vector<int> people;
  for (int i = 0; i < cloud.size(); ++i) {
    if (cloud.members[i].held_out || cloud.members[i].person < 0) continue;
    rows.push_back(i);
    people.push_back(cloud.members[i].person);
  }
  const std::size_t different = std::set(people.begin(), people.end()).size();
  const int drop = cloud.model.recipe.drop;
  components = std::min(std::max(components, 2), cloud.weights.columns() - drop);
  if (different < 2 || different == people.size() || components < 2) return {};

  Matrix<double> weights(static_cast<int>(rows.size()), components);
  for (int r = 0; r < weights.rows(); ++r) {
    std::ranges::copy(cloud.weights.row(rows[r]).subspan(drop, components), weights.row(r).begin());
  }
  const FisherAxes fisher = fit_fisher(weights, people, job);
  // Two people have one Fisher axis, and a plane needs a second.
  const int count = std::clamp(static_cast<int>(fisher.separations.size()), 2, kMostAxes);
  if (fisher.axes.rows() < count) return {};
  std::vector<SpaceAxis> axes;
  for (int i = 0; i < count; ++i) {
    std::vector<float> direction(drop + components);
    std::ranges::copy(fisher.axes.row(i), direction.begin() + drop);
    const QString name = tr("Fisher axis %1").arg(i + 1);
    axes.push_back({name, tr("%1 (σ within a person)").arg(name), direction});
  }
  return axes;
}

QPointF Plane::place_of(std::span<const float> weights) const {
  return {along(across, weights), along(up, weights)};
}

std::vector<float> Plane::weights_at(QPointF place, const Basis& basis) const {
  // With the axes as the rows of A and the eigenvalues in Λ, it is z = ΛAᵀ(AΛAᵀ)⁻¹ place.
  const auto stretched = [&](const SpaceAxis& axis) {
    std::vector<float> weights = axis.direction;
    weights.resize(std::max(across.direction.size(), up.direction.size()));
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] *= static_cast<float>(basis.eigenvalues[i]);
    return weights;
  };
  std::vector<float> first = stretched(across);
  const std::vector<float> second = stretched(up);
  const QPointF a = place_of(first);
  const QPointF b = place_of(second);
  const auto cross = [](QPointF p, QPointF q) { return p.x() * q.y() - p.y() * q.x(); };
  for (std::size_t i = 0; i < first.size(); ++i) {
    first[i] = static_cast<float>((cross(place, b) * first[i] + cross(a, place) * second[i]) /
                                  cross(a, b));
  }
  return first;
}

QString in_sigmas(double value) {
  const QString size = QString::number(std::abs(value), 'f', 1);
  return QString("%1%2 σ").arg(size == "0.0" ? "" : value < 0 ? "−" : "+", size);
}

}  // namespace eigenface::ui
