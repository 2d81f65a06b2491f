#include "core/recognition/fitting/auto_recipe.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/recognition/fitting/cross_validation.h"
#include "core/recognition/fitting/plan.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

// Enough to choose by, and it bounds the time on a large set.
constexpr int kMostPeopleTried = 50;
constexpr int kMostImagesTriedEach = 10;
constexpr double kAccuracyThatSuffices = 0.98;

/// The user's choice if there is one, otherwise all the alternatives.
template <typename T>
std::vector<T> open_choices(const std::optional<T>& fixed, std::vector<T> alternatives) {
  return fixed ? std::vector<T>{*fixed} : alternatives;
}

bool may_use_patches(const RecipeOptions& options) {
  return options.features ? options.features == Features::Patches : !compares_weights(options);
}

/// The ways to match faces that were prepared alike, simplest first.
std::vector<Candidate> matchers_to_try(const RecipeOptions& prepared) {
  std::vector<Candidate> candidates;
  RecipeOptions options = prepared;
  for (const Method method :
       open_choices(prepared.method, {Method::Eigenfaces, Method::Fisherfaces})) {
    options.method = method;
    std::vector<Distance> distances{Distance::Euclidean, Distance::Cosine};
    if (method == Method::Fisherfaces) distances = {Distance::Cosine};
    for (const Distance distance : open_choices(prepared.distance, distances)) {
      options.distance = distance;
      candidates.push_back({options});
    }
  }
  return candidates;
}

/// The labelled images to try recipes on; none unless they can tell a good one from a bad one.
std::vector<int> images_to_try(const FaceSet& faces, std::span<const int> training) {
  std::map<std::string, std::vector<int>> by_name;
  for (const int i : training) by_name[faces.images[i].person].push_back(i);
  by_name.erase("");
  std::vector<std::vector<int>> people;
  for (auto& [name, images] : by_name) {
    if (images.size() > 1) people.push_back(thinned(images, kMostImagesTriedEach));
  }
  std::vector<int> chosen;
  if (people.size() < 2) return chosen;
  for (const auto& images : thinned(people, kMostPeopleTried)) {
    chosen.insert(chosen.end(), images.begin(), images.end());
  }
  return chosen;
}

/// Locates the faces of these images in place, and returns the share that has one.
double locate_some(FaceSet& faces, std::span<const int> images, const FaceFinder& finder,
                   std::vector<Message>& notes, const Job& job) {
  const FaceSet located = locate_faces({select(faces.images, images)}, finder, notes, job);
  for (std::size_t i = 0; i < images.size(); ++i) faces.images[images[i]] = located.images[i];
  return static_cast<double>(usable_images(faces, images, Crop::Face).size()) / std::ssize(images);
}

/// Whether aligning these cropped faces is worth a trial: a sample shows that they can be found.
bool can_align(FaceSet& faces, const std::vector<int>& images, const FaceFinder& finder,
               std::vector<Message>& notes, const Job& job) {
  constexpr int kSampled = 20;
  return finder.can_find_eyes() &&
         locate_some(faces, thinned(images, kSampled), finder, notes, job.quiet()) >= 0.95;
}

/// The ways to prepare faces, simplest first.
std::vector<RecipeOptions> preparations_to_try(const RecipeOptions& options, bool also_aligned) {
  std::vector<RecipeOptions> preparations;
  const auto add = [&](Crop crop, const std::vector<Light>& lights) {
    for (const Light light : open_choices(options.light, lights)) {
      for (const bool mirror : open_choices(options.mirror, {false, true})) {
        RecipeOptions& prepared = preparations.emplace_back(options);
        prepared.crop = crop;
        prepared.light = light;
        prepared.mirror = mirror;
      }
    }
  };
  add(*options.crop, {Light::None, Light::Equalize, Light::TanTriggs});
  if (also_aligned) add(Crop::Face, {Light::Equalize});
  return preparations;
}

RecipeOptions best_of(const std::vector<Candidate>& tried, std::vector<Message>& notes) {
  const Candidate& best = *std::ranges::max_element(tried, {}, merit_of);
  RecipeOptions shown = best.options;
  shown.preset = Preset::Textbook;
  notes.push_back(
      Message::tr("Of {0} recipes, auto chose {1}, which named {2}% of the training "
                  "images in cross-validation.")
          .with(tried.size(), to_flags(shown), std::round(1000 * accuracy_of(best)) / 10));
  return best.options;
}

}  // namespace

RecipeOptions choose_recipe(const RecipeOptions& options, FaceSet& faces,
                            std::span<const int> training, const FaceFinder& finder,
                            std::vector<Message>& notes, const Job& job) {
  RecipeOptions asked = options;
  asked.crop = with_preset_applied(options).crop.value_or(Crop::None);
  if (options.preset != Preset::Auto) return asked;
  // Backgrounds repeat within a sitting, so cross-validation would wrongly favour keeping them.
  if (!options.crop && looks_uncropped({select(faces.images, training)}, finder))
    asked.crop = Crop::Face;

  const std::vector<int> images = images_to_try(faces, training);
  if (images.empty()) {
    asked.preset = asked.crop == Crop::Face ? Preset::Photos : Preset::Textbook;
    notes.push_back(Message::tr("Cross-validation needs two people with two images each, so auto "
                                "uses the {0} preset.")
                        .with(name_of(asked.preset)));
    return asked;
  }
  const bool also_aligned =
      !options.crop && asked.crop == Crop::None && can_align(faces, images, finder, notes, job);
  if (also_aligned || asked.crop == Crop::Face) locate_some(faces, images, finder, notes, job);

  std::vector<Candidate> tried;
  if (may_use_patches(options)) {
    job.report(Message::tr("Trying recipes"), 0);
    Candidate& patches = tried.emplace_back(Candidate{asked});
    patches.options.features = Features::Patches;
    if (also_aligned) patches.options.crop = Crop::Face;
    cross_validate_patches(patches, faces, images, finder, job.quiet());
    // Pixels can at best tie with this, and would do far worse on another day.
    const bool suffices =
        patches.options.crop == Crop::Face && accuracy_of(patches) >= kAccuracyThatSuffices;
    if (options.features || suffices) return best_of(tried, notes);
  }
  const std::vector<RecipeOptions> preparations = preparations_to_try(asked, also_aligned);
  for (std::size_t i = 0; i < preparations.size(); ++i) {
    job.report(Message::tr("Trying recipes"), static_cast<double>(i) / preparations.size());
    std::vector<Candidate> candidates = matchers_to_try(preparations[i]);
    cross_validate(candidates, faces, images, job.quiet());
    tried.insert(tried.end(), candidates.begin(), candidates.end());
  }
  return best_of(tried, notes);
}

}  // namespace eigenface
