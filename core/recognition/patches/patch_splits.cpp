#include "core/recognition/patches/patch_splits.h"

#include <algorithm>
#include <utility>

#include "core/recognition/trials.h"

namespace eigenface {
namespace {

constexpr int kMostPeopleInTrials = 60;
constexpr int kMostFacesOfPersonInTrials = 10;
constexpr int kTrialRounds = 10;
/// With fewer trials, a rate could be more than ten points out.
constexpr int kFewestTrialsToPredict = 100;
constexpr int kFewestPeopleToPredict = 6;

/// The match distances, rising, of faces that are left out a person at a time as strangers, or else
/// a face at a time. Where a face's person stays in the gallery and another comes first, it is
/// infinite.
std::vector<float> leave_out(const PatchSplits& splits, const std::vector<int>& people,
                             bool as_strangers, const Job& job) {
  std::vector<float> distances;
  for (int round = 0; round < kTrialRounds; ++round) {
    std::vector<int> kept;
    std::vector<int> probes;
    for (int face = 0; face < std::ssize(people); ++face)
      ((as_strangers ? people[face] : face) % kTrialRounds == round ? probes : kept)
          .push_back(face);
    const std::vector<int> enrolled = select(people, kept);
    std::erase_if(probes, [&](int face) {
      return (std::ranges::count(enrolled, people[face]) == 0) != as_strangers;
    });
    if (probes.empty()) continue;
    const std::vector<PatchScore> scores = splits.best_scores(kept, enrolled, probes, job);
    for (std::size_t i = 0; i < probes.size(); ++i) {
      const bool counts = as_strangers || scores[i].person == people[probes[i]];
      distances.push_back(
          static_cast<float>(counts ? ScoreRule{}.match_distance(scores[i]) : kAbsent));
    }
  }
  std::ranges::sort(distances);
  return distances;
}

}  // namespace

PatchSplits::PatchSplits(PatchVectors vectors, const Job& job)
    : vectors_(std::move(vectors)), cosines_(vectors_.cosines(job)) {}

std::vector<double> PatchSplits::cosines(int probe, std::span<const int> gallery) const {
  std::vector<double> some;
  for (const int face : gallery) some.push_back(cosines_(probe, face));
  return some;
}

PatchMatcher PatchSplits::match(std::span<const int> gallery, std::vector<int> people,
                                const Job& job) const {
  const auto among = [&](std::span<const int> faces) {
    Matrix<double> some(static_cast<int>(faces.size()), static_cast<int>(faces.size()));
    for (int r = 0; r < some.rows(); ++r) {
      for (int c = 0; c < some.rows(); ++c)
        some(r, c) = cosines_(gallery[faces[r]], gallery[faces[c]]);
    }
    return some;
  };
  return {std::move(people), among, job};
}

std::vector<PatchScore> PatchSplits::best_scores(std::span<const int> gallery,
                                                 std::vector<int> people,
                                                 std::span<const int> probes,
                                                 const Job& job) const {
  const PatchMatcher matcher = match(gallery, std::move(people), job);
  const UsualConditions usual(vectors_, gallery, matcher);
  std::vector<PatchScore> scores;
  for (const int probe : probes) {
    const std::vector<double> distances = matcher.distances(cosines(probe, gallery));
    const auto nearest = std::ranges::min_element(distances);
    const int person = matcher.people()[nearest - distances.begin()];
    scores.push_back(
        {person, 1 - *nearest, usual.sameness(person, conditions_in(vectors_.row(probe)))});
  }
  return scores;
}

Calibration patch_trials(const PatchVectors& vectors, const std::vector<std::vector<int>>& distinct,
                         const Job& job) {
  std::vector<int> rows;
  std::vector<int> people;
  int person = 0;
  for (const std::vector<int>& theirs : thinned(distinct, kMostPeopleInTrials)) {
    append(rows, thinned(theirs, kMostFacesOfPersonInTrials));
    people.resize(rows.size(), person++);
  }
  if (person < kFewestPeopleToPredict || rows.size() < kFewestTrialsToPredict / 2) return {};

  const PatchSplits splits(vectors.select(rows), job);
  Calibration trials{.thresholds = {},
                     .strangers = leave_out(splits, people, true, job),
                     .enrolled = leave_out(splits, people, false, job)};
  if (trials.enrolled.size() < kFewestTrialsToPredict) trials.enrolled.clear();
  return trials;
}

}  // namespace eigenface
