#include "core/recognition/patches/patch_matcher.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/recognition/trials.h"

namespace eigenface {
namespace {

constexpr double kRidge = 0.1;
// Solving takes time N³, and a thousand faces already say what a direction should avoid.
constexpr int kFacesInGroup = 1000;
constexpr int kMostFacesOfPerson = 200;

}  // namespace

PatchMatcher::PatchMatcher(std::vector<int> people, const Cosines& among, const Job& job)
    : people_(std::move(people)), person_count_(count_people(people_)) {
  const std::vector<std::vector<int>> faces_of = rows_of_each(people_);
  const int group_count = 1 + (static_cast<int>(people_.size()) - 1) / kFacesInGroup;
  groups_.resize(std::min(group_count, person_count_));
  for (int person = 0; person < person_count_; ++person) {
    if (faces_of[person].empty()) continue;
    Group& group = groups_[person % groups_.size()];
    group.people.push_back(person);
    append(group.faces, thinned(faces_of[person], kMostFacesOfPerson));
  }

  for (Group& group : groups_) {
    job.throw_if_stopped();
    const int faces = static_cast<int>(group.faces.size());
    const int persons = static_cast<int>(group.people.size());
    if (faces == 0) continue;
    Eigen::MatrixXd marks(faces, persons);
    for (int f = 0; f < faces; ++f) {
      for (int p = 0; p < persons; ++p) marks(f, p) = people_[group.faces[f]] == group.people[p];
    }
    Matrix<double> products = among(group.faces);
    view(products).diagonal().array() += kRidge;
    const Eigen::MatrixXd solved = Eigen::LLT<Eigen::MatrixXd>(view(products)).solve(marks);
    group.mixtures = Matrix<double>(persons, faces);
    for (int p = 0; p < persons; ++p) {
      // A direction's squared length is aᵀKa, and Ka = y - 0.1 a.
      const auto a = solved.col(p);
      const double length = std::sqrt(std::max(a.dot(marks.col(p) - kRidge * a), 1e-12));
      view(group.mixtures).row(p) = a / length;
    }
  }
}

std::vector<std::pair<int, double>> PatchMatcher::mixture(int person) const {
  const Group& group = groups_[person % groups_.size()];
  const int row = static_cast<int>(std::ranges::find(group.people, person) - group.people.begin());
  std::vector<std::pair<int, double>> weights;
  for (int f = 0; row < group.mixtures.rows() && f < group.mixtures.columns(); ++f)
    weights.emplace_back(group.faces[f], group.mixtures(row, f));
  return weights;
}

std::vector<double> PatchMatcher::distances(std::span<const double> cosines) const {
  std::vector<double> best(person_count_, -1);
  for (int face = 0; face < std::ssize(people_); ++face) {
    if (people_[face] >= 0) best[people_[face]] = std::max(best[people_[face]], cosines[face]);
  }
  std::vector<double> scores(person_count_);
  for (const Group& group : groups_) {
    Eigen::VectorXd theirs(group.faces.size());
    for (int f = 0; f < theirs.size(); ++f) theirs[f] = cosines[group.faces[f]];
    for (int p = 0; p < std::ssize(group.people); ++p) {
      // One picture is only a small part of a direction, but a copy of it must score in full.
      const double as_copy = std::pow(best[group.people[p]], 3);
      scores[group.people[p]] = std::max(view(group.mixtures).row(p).dot(theirs), as_copy);
    }
  }
  std::vector<double> distances(people_.size());
  for (int face = 0; face < std::ssize(people_); ++face) {
    const int person = people_[face];
    const double score =
        person < 0 ? cosines[face] : scores[person] - (best[person] - cosines[face]);
    distances[face] = std::max(0.0, 1 - score);
  }
  return distances;
}

}  // namespace eigenface
