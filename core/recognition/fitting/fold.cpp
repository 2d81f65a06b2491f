#include "core/recognition/fitting/fold.h"

#include <algorithm>

#include "core/recognition/matching/fisher.h"

namespace eigenface {

FisherAxes fit_axes(const Recipe& recipe, const Matrix<float>& weights, std::span<const int> people,
                    const Job& job) {
  if (recipe.method != Method::Fisherfaces || count_people(people) < 2) return {};
  return fit_fisher(matched_weights(weights, recipe.drop, recipe.components), people, job);
}

Matcher fit_matcher(const Recipe& recipe, const FoldFit& fit, std::span<const int> people,
                    const Job& job) {
  const Matrix<float>& weights = fit.training.weights;
  return {recipe, weights, fit.eigenvalues, fit_axes(recipe, weights, people, job), job};
}

std::vector<int> with_mirrors(const Samples& samples, std::span<const int> rows) {
  std::vector<int> all;
  for (const int row : rows) {
    all.push_back(row);
    if (row + 1 < samples.rows() && samples.entries[row + 1].mirrored) all.push_back(row + 1);
  }
  return all;
}

std::vector<std::vector<int>> rows_by_person(const Samples& samples) {
  std::vector<std::vector<int>> rows(count_people(samples.people));
  for (int row = 0; row < samples.rows(); ++row) {
    const int person = samples.people[row];
    if (person >= 0 && !samples.entries[row].mirrored) rows[person].push_back(row);
  }
  return rows;
}

Standing standing_of(int person, std::span<const double> distances, std::span<const int> people) {
  Standing standing;
  for (int face = 0; face < std::ssize(distances); ++face) {
    double& best = people[face] == person ? standing.own : standing.other;
    best = std::min(best, distances[face]);
    if (distances[face] < distances[standing.nearest]) standing.nearest = face;
  }
  standing.correct = people[standing.nearest] == person;
  return standing;
}

}  // namespace eigenface
