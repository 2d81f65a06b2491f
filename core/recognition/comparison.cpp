#include "core/recognition/comparison.h"

#include <tuple>

#include "core/recognition/patches/patch_comparison.h"
#include "core/recognition/pixels/pixel_comparison.h"
#include "core/recognition/samples.h"
#include "core/recognition/split_scorer.h"

namespace eigenface {

std::shared_ptr<const Comparison> fit_comparison(const Model& model, const FaceSet& faces,
                                                 const Descriptions& known,
                                                 const FaceFinder& finder, const Job& job) {
  if (uses_weights(model.recipe)) return compare_by_pixels();
  if (model.recipe.second_look) return compare_with_second_look(model, faces, known, finder, job);
  return compare_by_patches(model, faces, known, finder, job);
}

std::unique_ptr<const SplitScorer> prepare_splits(const FaceSet& faces, const Recipe& recipe,
                                                  int splits, Descriptions& known,
                                                  const FaceFinder& finder, const Job& job) {
  if (uses_weights(recipe)) return split_by_pixels(faces, recipe, splits, job);
  return split_by_patches(faces, recipe.crop, known, finder, job);
}

bool uses_weights(const Recipe& recipe) { return recipe.features == Features::Pixels; }

std::vector<Support> nearest_of_each(std::span<const int> people,
                                     std::span<const double> distances) {
  std::vector<Support> each(count_people(people) + 1, {.nearest = -1});
  for (int face = 0; face < std::ssize(people); ++face) {
    Support& theirs = each[people[face] + 1];
    if (theirs.nearest < 0 || distances[face] < theirs.distance)
      theirs = {people[face], face, distances[face]};
  }
  std::erase_if(each, [](const Support& one) { return one.nearest < 0; });
  return each;
}

bool is_ahead(const Support& a, const Support& b) {
  return std::tie(a.cost, a.distance, a.nearest) < std::tie(b.cost, b.distance, b.nearest);
}

}  // namespace eigenface
