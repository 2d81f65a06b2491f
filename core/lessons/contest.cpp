#include "core/lessons/contest.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "core/images/light.h"
#include "core/images/transform.h"

namespace eigenface::lessons {
namespace {

std::optional<Attempt> attempt(const Recognizer& recognizer, const GreyImage& picture,
                               const std::string& person) {
  const Model& model = recognizer.model();
  const auto everyone = static_cast<int>(model.gallery->entries.size());
  // Without cropping, the probe must reach the model as it is, not found and framed anew.
  Recognition seen =
      model.recipe.crop == Crop::Face
          ? recognizer.recognize(picture, everyone).front()
          : recognizer.recognize_prepared(correct_light(picture, model.recipe.light), everyone);
  if (seen.neighbors.empty()) return {};
  constexpr double kFar = std::numeric_limits<double>::infinity();
  Attempt result{std::move(seen.face), model.gallery->entries[seen.neighbors[0].entry].image, kFar,
                 kFar};
  for (const Neighbor& neighbor : seen.neighbors) {
    double& closest =
        model.gallery->entries[neighbor.entry].person == person ? result.to_own : result.to_others;
    closest = std::min(closest, neighbor.distance);
  }
  return result;
}

}  // namespace

GreyImage disturbed(const GreyImage& face, const Disturbance& disturbance) {
  const auto [width, height] = face.size;
  std::vector<double> lit;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const double across = (2.0 * x + 1) / width - 1;
      lit.push_back(face.at(x, y) * (1 + disturbance.side_light * across));
    }
  }
  return moved(to_image(lit, face.size), {disturbance.shift * width, 0}, disturbance.degrees,
               disturbance.scale);
}

RecipeOptions options_for(Repair repair, int components) {
  RecipeOptions options{.components = components};
  if (repair == Repair::Alignment) options.crop = Crop::Face;
  if (repair == Repair::Fisherfaces) options.method = Method::Fisherfaces;
  if (repair == Repair::LightCorrection) options.light = Light::TanTriggs;
  return options;
}

std::vector<std::optional<Attempt>> attempt_all(const Lineup& lineup, const Model& model,
                                                const Disturbance& disturbance,
                                                const FaceFinder& finder, const Job& job) {
  const Recognizer recognizer(model, finder);
  std::vector<std::optional<Attempt>> attempts(lineup.probes.size());
  parallel_for(static_cast<int>(attempts.size()), job, [&](int i) {
    const FaceImage& probe = lineup.probes[i];
    attempts[i] = attempt(recognizer, disturbed(*probe.original, disturbance), probe.person);
  });
  return attempts;
}

int count_right(const std::vector<std::optional<Attempt>>& attempts) {
  return static_cast<int>(std::ranges::count_if(
      attempts, [](const std::optional<Attempt>& one) { return one && one->right(); }));
}

}  // namespace eigenface::lessons
