#include "core/evaluation/split_score.h"

#include <algorithm>
#include <atomic>

#include "core/recognition/fitting/fold.h"

namespace eigenface {
namespace {

/// Keeps the impostor distances of a set with thousands of people within memory.
constexpr int kMostImpostorsForProbe = 100;

std::vector<int> usable_labelled(const FaceSet& faces, Crop crop) {
  std::vector<int> images;
  for (int i = 0; i < faces.size(); ++i) {
    if (!faces.images[i].person.empty() && is_usable(faces.images[i], crop)) images.push_back(i);
  }
  return images;
}

/// Round values of k up to `most`, with `used` and `most` among them.
std::vector<int> curve_points(int used, int most) {
  std::vector<int> ks{used, most};
  for (const int k : {1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400}) {
    if (k < most) ks.push_back(k);
  }
  std::ranges::sort(ks);
  ks.erase(std::unique(ks.begin(), ks.end()), ks.end());
  return ks;
}

/// The distance to each of the other enrolled people.
std::vector<float> distances_to_others(int person, std::span<const double> distances,
                                       std::span<const int> people) {
  std::vector<float> nearest(count_people(people), Standing::kAbsent);
  for (std::size_t face = 0; face < people.size(); ++face) {
    if (people[face] == person) continue;
    nearest[people[face]] = std::min<float>(nearest[people[face]], distances[face]);
  }
  std::erase(nearest, Standing::kAbsent);
  return nearest;
}

/// A tie goes to the face that comes first in the gallery, as it does in recognition.
int rank_of(const Standing& standing, const std::vector<float>& others) {
  if (standing.correct || standing.own == Standing::kAbsent) return standing.correct ? 1 : 0;
  const auto nearer = [&](float distance) { return distance <= static_cast<float>(standing.own); };
  return 1 + static_cast<int>(std::ranges::count_if(others, nearer));
}

}  // namespace

SplitScorer::SplitScorer(const FaceSet& faces, const Recipe& recipe, const Job& job)
    : samples_(make_samples(faces, usable_labelled(faces, recipe.crop), recipe, job)),
      workspace_(samples_.pixels, recipe.standardize),
      row_of_image_(faces.size(), -1) {
  for (int row = samples_.rows() - 1; row >= 0; --row)
    row_of_image_[samples_.entries[row].image] = row;
  workspace_.prepare(job);
}

std::vector<int> SplitScorer::rows_of(const std::vector<int>& images) const {
  std::vector<int> rows = select(row_of_image_, images);
  std::erase(rows, -1);
  return rows;
}

SplitScore SplitScorer::score(const Split& split, const Plan& plan, int curve_up_to,
                              const Job& job) const {
  const std::vector<int> gallery = with_mirrors(samples_, rows_of(split.training));
  const std::vector<int> probes = rows_of(split.test);
  const std::vector<int> people = select(samples_.people, gallery);
  ComponentChoice components = plan.span;
  components.at_least = std::max(components.at_least, curve_up_to);
  const FoldFit fit = workspace_.fit_fold(gallery, probes, components, job);

  SplitScore score;
  score.recipe = settle_components(plan, fit.eigenvalues, fit.total_variance, score.notes);
  score.trials.resize(probes.size());
  score.genuine.resize(probes.size());
  std::vector<std::vector<float>> impostors(probes.size());
  const auto record = [&](int probe, const Standing& standing, std::span<const double> distances) {
    const int row = probes[probe];
    const std::vector<float> others = distances_to_others(samples_.people[row], distances, people);
    score.trials[probe] = {samples_.entries[row].image,
                           samples_.entries[gallery[standing.nearest]].image,
                           distances[standing.nearest], rank_of(standing, others), split.repeat};
    score.genuine[probe] = static_cast<float>(standing.own);
    impostors[probe] = thinned(others, kMostImpostorsForProbe);
  };

  Recipe recipe = score.recipe;
  score.ks =
      curve_points(recipe.components, static_cast<int>(fit.eigenvalues.size()) - recipe.drop);
  for (const int k : score.ks) {
    recipe.components = k;
    std::atomic<int> correct = 0;
    const auto visit = [&](int probe, std::span<const double> distances) {
      const Standing standing = standing_of(samples_.people[probes[probe]], distances, people);
      correct += standing.correct;
      if (k == score.recipe.components) record(probe, standing, distances);
    };
    fit_matcher(recipe, fit, people, job).measure(fit.probes.weights, job, visit);
    score.correct_by_k.push_back(correct);
  }

  std::erase(score.genuine, Standing::kAbsent);
  for (const auto& some : impostors)
    score.impostor.insert(score.impostor.end(), some.begin(), some.end());
  for (const int image : split.test) {
    if (row_of_image_[image] < 0) score.trials.push_back({.probe = image, .repeat = split.repeat});
  }
  return score;
}

}  // namespace eigenface
