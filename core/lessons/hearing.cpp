#include "core/lessons/hearing.h"

#include <algorithm>

namespace eigenface::lessons {

Hearing hear_cases(const FaceSet& sample, int components, const FaceFinder& finder,
                   const Job& job) {
  Hearing hearing{line_up(sample)};
  hearing.model = train(hearing.lineup.gallery, {.components = components}, finder, job).model;
  hearing.model.calibration = {};
  const Recognizer recognizer(hearing.model, finder);
  for (const Case kind : {Case::Friend, Case::Stranger, Case::Impostor, Case::Clutter}) {
    std::vector<Recognition>& examples = hearing.cases[static_cast<int>(kind)];
    examples.resize(
        (kind == Case::Stranger ? hearing.lineup.strangers : hearing.lineup.probes).size());
    parallel_for(static_cast<int>(examples.size()), job, [&](int i) {
      examples[i] =
          recognizer.recognize_prepared(example_of(kind, hearing.lineup, hearing.model, i), 3);
    });
  }
  const std::vector<const Recognition*> friends = clearest_first(hearing, Case::Friend);
  hearing.model.calibration.thresholds = {
      .match = 1.05 * friends[3 * friends.size() / 4]->match,
      .residual = 1.4 * std::ranges::max(friends, {}, &Recognition::residual)->residual};
  return hearing;
}

std::vector<const Recognition*> clearest_first(const Hearing& hearing, Case kind) {
  std::vector<const Recognition*> order;
  for (const Recognition& example : hearing.of(kind)) order.push_back(&example);
  std::ranges::stable_sort(order, {}, &Recognition::match);
  if (kind == Case::Stranger || kind == Case::Clutter) std::ranges::reverse(order);
  return order;
}

}  // namespace eigenface::lessons
