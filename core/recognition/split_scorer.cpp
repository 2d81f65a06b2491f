#include "core/recognition/split_scorer.h"

#include <algorithm>
#include <atomic>

#include "core/base/error.h"

namespace eigenface {
namespace {

/// Keeps the impostor distances of a set with thousands of people within memory.
constexpr int kMostImpostorsForProbe = 100;

Standing standing_of(const Samples& samples, const SplitFit& fit, int probe,
                     std::span<const Support> people, const Support& chosen) {
  const int row = fit.probes[probe];
  const int nearest = fit.gallery[chosen.nearest];
  Standing standing{{samples.entries[row].image, samples.entries[nearest].image, chosen.distance}};
  for (const Support& support : people) {
    if (support.person == samples.people[row]) {
      const auto beats_own = [&](const Support& other) { return is_ahead(other, support); };
      standing.rank = 1 + static_cast<int>(std::ranges::count_if(people, beats_own));
      standing.own = support.distance;
    } else {
      standing.other = std::min(standing.other, support.distance);
      standing.impostors.push_back(static_cast<float>(support.distance));
    }
  }
  standing.impostors = thinned(standing.impostors, kMostImpostorsForProbe);
  return standing;
}

}  // namespace

SplitScorer::SplitScorer(const FaceSet& faces, const Recipe& recipe, const Job& job)
    : row_of_image_(faces.size(), -1) {
  const std::vector<int> labelled =
      images_where(faces, [](const FaceImage& image) { return !image.person.empty(); });
  samples_ = make_samples(faces, usable_images(faces, labelled, recipe.crop), recipe, job);
  for (int row = samples_.rows() - 1; row >= 0; --row)
    row_of_image_[samples_.entries[row].image] = row;
}

SplitFit SplitScorer::fit(std::span<const int> training, std::span<const int> test,
                          const ComponentChoice& components, const Job& job) const {
  const double start = seconds_now();
  const auto rows_of = [&](std::span<const int> images) {
    std::vector<int> rows = select(row_of_image_, images);
    std::erase(rows, -1);
    return rows;
  };
  SplitFit result{with_mirrors(samples_, rows_of(training)), rows_of(test)};
  if (result.gallery.empty())
    throw Error(ErrorKind::TooFewImages, Message::tr("No face was found in any training image."));
  result.people = select(samples_.people, result.gallery);
  result.pca = decompose(result, components, job);
  result.seconds = seconds_now() - start;
  return result;
}

Tally SplitScorer::test(const Plan& plan, const SplitFit& fit, const Job& job,
                        std::vector<Standing>* standings) const {
  job.throw_if_stopped();
  std::vector<Standing> each(standings ? fit.probes.size() : 0);
  std::atomic<int> correct = 0;
  Tally tally = weigh(plan, fit, job, [&](int probe, std::span<const Support> people) {
    const Support& chosen = *std::ranges::min_element(people, is_ahead);
    correct += chosen.person == samples_.people[fit.probes[probe]];
    if (standings) each[probe] = standing_of(samples_, fit, probe, people, chosen);
  });
  tally.correct = correct;
  if (standings) append(*standings, each);
  return tally;
}

}  // namespace eigenface
