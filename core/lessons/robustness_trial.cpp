#include "core/lessons/robustness_trial.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/random.h"
#include "core/images/light.h"
#include "core/images/transform.h"
#include "core/recognition/training.h"

namespace eigenface::lessons {
namespace {

/// Quick enough to follow a slider, because it looks only for a face that fills the picture.
std::optional<FaceLocation> locate_portrait(const Image& picture, const FaceFinder& finder) {
  constexpr double kShrink = 0.7;  // The finder needs room around a face.
  constexpr int kSearchedPixels = 3200;
  const Image small =
      cover(moved(picture, {}, 0, kShrink), reduced_size(picture.size, kSearchedPixels));
  const std::vector<Box> boxes = finder.find_boxes(small, FaceFinder::Effort::Quick);
  if (boxes.empty()) return {};
  const double factor = picture.size.width / (kShrink * small.size.width);
  const double margin = (1 / kShrink - 1) / 2;
  Box box = scaled({boxes.front()}, factor).box;
  box.x -= static_cast<int>(margin * picture.size.width);
  box.y -= static_cast<int>(margin * picture.size.height);
  return FaceLocation{box, finder.find_eyes(picture, box)};
}

Attempt attempt(const Recognizer& recognizer, const FaceFinder& finder, const Image& picture,
                const std::string& person) {
  const Model& model = recognizer.model();
  const auto everyone = static_cast<int>(model.gallery->entries.size());
  Recognition seen;
  if (model.recipe.crop == Crop::None) {
    seen = recognizer.recognize_prepared(correct_light(picture, model.recipe.light), everyone);
  } else if (const auto location = locate_portrait(picture, finder)) {
    seen = recognizer.recognize_at(picture, *location, everyone);
  }
  if (seen.neighbors.empty()) return {};
  Attempt result{std::move(seen.face), model.gallery->entries[seen.neighbors[0].entry].image};
  for (const Neighbor& neighbor : seen.neighbors) {
    double& closest =
        model.gallery->entries[neighbor.entry].person == person ? result.to_own : result.to_others;
    closest = std::min(closest, neighbor.distance);
  }
  return result;
}

std::optional<Model> train_with(Repair repair, const LessonSplit& split, int components,
                                const FaceFinder& finder, const Job& job) {
  FaceSet gallery = split.gallery;
  RecipeOptions options{.components = components};
  if (repair == Repair::Alignment) {
    options.crop = Crop::Face;
    const auto locate = [&](int i) {
      gallery.images[i].location = locate_portrait(*gallery.images[i].original, finder);
    };
    parallel_for(gallery.size(), job, locate, Message::tr("Finding faces"));
    // Holding them out spares a slow second search, and keeps the others' positions.
    for (FaceImage& image : gallery.images) image.held_out = !image.location;
    if (std::ranges::all_of(gallery.images, &FaceImage::held_out)) return {};
  }
  if (repair == Repair::Fisherfaces) options.method = Method::Fisherfaces;
  if (repair == Repair::LightCorrection) options.light = Light::TanTriggs;
  return train(std::move(gallery), options, finder, job).model;
}

}  // namespace

Image disturbed(const Image& face, const Disturbance& disturbance) {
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

Trial prepare_trial(const FaceSet& sample, Repair repair, int components, const FaceFinder& finder,
                    const Job& job) {
  Trial trial{split_for_lesson(sample), repair};
  if (repair == Repair::Fisherfaces) {
    // With more weights than this, the scatter within a person has no inverse.
    const auto people = static_cast<int>(images_by_person(trial.split.gallery).size());
    components = std::clamp(trial.split.gallery.size() - people, 1, components);
    Random random(1);
    for (FaceImage& image : trial.split.gallery.images) {
      image.original = std::make_shared<const GreyImage>(
          disturbed(*image.original, {.side_light = random.uniform(-0.5, 0.5)}));
    }
  }
  trial.textbook = *train_with(Repair::None, trial.split, components, finder, job);
  if (repair != Repair::None)
    trial.repaired = train_with(repair, trial.split, components, finder, job);
  return trial;
}

int count_right(const Attempts& attempts) {
  return static_cast<int>(std::ranges::count_if(attempts, &Attempt::right));
}

int Round::telling_probe() const {
  const bool gains = count_right(after) > count_right(before);
  for (int i = 0; i < std::ssize(after); ++i) {
    if (after[i].right() == gains && before[i].right() != gains) return i;
  }
  return 0;
}

Round play_round(const Trial& trial, const Disturbance& disturbance, const FaceFinder& finder,
                 const Job& job) {
  const auto play = [&](const Model& model, const Disturbance& change) {
    const Recognizer recognizer(model, finder);
    Attempts attempts(trial.split.probes.size());
    parallel_for(static_cast<int>(attempts.size()), job, [&](int i) {
      const FaceImage& probe = trial.split.probes[i];
      attempts[i] = attempt(recognizer, finder, disturbed(*probe.original, change), probe.person);
    });
    return attempts;
  };
  const Attempts spoilt = play(trial.textbook, disturbance);
  if (trial.repair == Repair::None) return {play(trial.textbook, {}), spoilt};
  return {spoilt, trial.repaired ? play(*trial.repaired, disturbance) : Attempts(spoilt.size())};
}

}  // namespace eigenface::lessons
