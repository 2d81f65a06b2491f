#include "core/recognition/patches/score_needed.h"

#include <algorithm>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

/// The weight of a person's own faces in their direction, times the share of those faces'
/// conditions that subtracting other people's leaves in it.
double uncancelled_weight(int person, const PatchMatcher& matcher,
                          const Matrix<float>& conditions) {
  double own_weight = 0;
  Eigen::RowVectorXf own = Eigen::RowVectorXf::Zero(kConditions);
  Eigen::RowVectorXf others = own;
  for (const auto& [face, weight] : matcher.mixture(person)) {
    const bool is_own = matcher.people()[face] == person;
    (is_own ? own : others) += static_cast<float>(weight) * view(conditions).row(face);
    own_weight += is_own ? weight : 0;
  }
  const float left = (own + others).norm();
  return left < own.norm() ? own_weight * left / own.norm() : own_weight;
}

}  // namespace

UsualConditions::UsualConditions(const PatchVectors& vectors, std::span<const int> rows,
                                 const PatchMatcher& matcher)
    : means_(count_people(matcher.people()), kConditions) {
  const std::vector<int>& people = matcher.people();
  Matrix<float> conditions(static_cast<int>(people.size()), kConditions);
  std::vector<float> counts(means_.rows());
  for (int face = 0; face < conditions.rows(); ++face) {
    conditions.set_row(face, conditions_in(vectors.row(rows[face])));
    if (people[face] < 0) continue;
    view(means_).row(people[face]) += view(conditions).row(face);
    ++counts[people[face]];
  }
  for (int person = 0; person < means_.rows(); ++person) {
    view(means_).row(person) /= std::max(1.0F, counts[person]);
    // Pictures from one sitting agree in their conditions. Those of different days cancel.
    const double agreement = view(means_).row(person).squaredNorm();
    exposures_.push_back(agreement * uncancelled_weight(person, matcher, conditions));
  }
}

double UsualConditions::sameness(int person, std::span<const float> conditions) const {
  if (person < 0) return 0;
  const Eigen::Map<const Eigen::RowVectorXf> probe(conditions.data(), kConditions);
  const double c = std::max(0.0F, view(means_).row(person).dot(probe));
  // Strangers' scores rise ever faster as the conditions become the same.
  return (c + c * c * c) / 2 * exposures_[person];
}

double ScoreRule::rarity(int people, double false_accept) {
  // Each further person gives a stranger one more chance, but also shows the others' directions
  // what to avoid, which takes most of that chance back.
  constexpr double kChanceLeft = 0.25;
  return std::log(std::pow(std::max(people, 1), kChanceLeft) * kUsualRate / false_accept);
}

double ScoreRule::full_score(int people, double false_accept) const {
  return base + step * rarity(people, false_accept);
}

double ScoreRule::share(const PatchScore& face) const {
  return std::lerp(unlike, 1.0, face.sameness);
}

double ScoreRule::match_distance(const PatchScore& face) const {
  return std::max(0.0, 1 - face.score / share(face));
}

}  // namespace eigenface
