#include "core/recognition/classifiers/gallery_classifier.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/classifiers/decision.h"
#include "core/recognition/fitting/samples.h"

namespace eigenface {
namespace {
constexpr std::size_t kMostPeopleExplained = 10;
}  // namespace

GalleryClassifier::GalleryClassifier(const Model& model, const Matcher& matcher)
    : model_(model),
      matcher_(matcher),
      people_(number_people(model.gallery->entries)),
      classifier_(model.recipe.classifier, matcher, model.gallery->projections.weights, people_) {}

void GalleryClassifier::decide(Recognition& result, std::span<const double> distances) const {
  Matrix<float> weights(1, static_cast<int>(result.projection.weights.size()));
  weights.set_row(0, result.projection.weights);
  const Matrix<double> point = matcher_.points_of(weights, {.threads = 1});
  const classifiers::Probe probe{point.row(0), distances};
  std::vector<Support> ranking = classifier_.weigh(probe);
  if (ranking.empty()) return;
  std::ranges::sort(ranking, is_ahead);

  Decision decision{model_.recipe.classifier, {}};
  for (const Support& support :
       std::span(ranking).first(std::min(ranking.size(), kMostPeopleExplained))) {
    decision.people.push_back({model_.gallery->entries[support.nearest].person, support.nearest,
                               std::abs(support.cost), support.margin,
                               classifier_.likeness(probe, support.person)});
  }
  result.decision = std::make_shared<const Decision>(std::move(decision));

  const Support& winner = ranking.front();
  std::vector<Neighbor>& neighbors = result.neighbors;
  if (std::ranges::count(neighbors, winner.nearest, &Neighbor::entry) == 0)
    neighbors.back() = {winner.nearest, winner.distance, winner.distance};
  std::ranges::stable_sort(neighbors, {}, [&](const Neighbor& neighbor) {
    return std::ranges::find(ranking, people_[neighbor.entry], &Support::person) - ranking.begin();
  });
}

}  // namespace eigenface
