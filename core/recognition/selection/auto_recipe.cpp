#include "core/recognition/selection/auto_recipe.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/recognition/preparation.h"
#include "core/recognition/split_scorer.h"

namespace eigenface {
namespace {

// Enough to choose by, and it bounds the time on a large set.
constexpr int kMostPeopleTried = 50;
constexpr int kMostImagesTriedEach = 10;
constexpr int kAutoFolds = 5;
constexpr double kAccuracyThatSuffices = 0.95;

/// A recipe on trial, and how each image fared when it was left out.
struct Candidate {
  RecipeOptions options;
  std::vector<Standing> standings{};
};

double accuracy_of(const Candidate& candidate) {
  const double correct = std::ranges::count(candidate.standings, 1, &Standing::rank);
  return correct / std::ssize(candidate.standings);
}

/// Accuracy alone often ties near 100%. This adds the chance that a probe is nearer to its own
/// person than another probe is to someone else, which is what a threshold will rely on.
double merit_of(const Candidate& candidate) {
  double ordered = 0;
  for (const Standing& genuine : candidate.standings) {
    for (const Standing& impostor : candidate.standings) ordered += genuine.own < impostor.other;
  }
  return accuracy_of(candidate) + ordered / std::pow(candidate.standings.size(), 2);
}

/// Tries candidates that prepare their faces alike on all of `faces`, with one fit for each fold.
std::vector<Candidate> cross_validate(const std::vector<RecipeOptions>& alike, const FaceSet& faces,
                                      Descriptions& known, const FaceFinder& finder,
                                      const Job& job) {
  std::vector<Message> unused;
  std::vector<Plan> plans;
  for (RecipeOptions options : alike) {
    options.classifier.reset();  // The thresholds, too, go by the nearest image.
    plans.push_back(make_plan(options, faces, consecutive(0, faces.size()), unused));
  }
  const auto scorer = prepare_splits(faces, plans[0].recipe, kAutoFolds, known, finder, job);
  Matrix<std::vector<Standing>> standings(static_cast<int>(plans.size()), kAutoFolds);
  parallel_for(kAutoFolds, job, [&](int fold) {
    // Each fold tests a run of neighbouring images, since neighbours are often near copies.
    std::vector<int> training;
    std::vector<int> test;
    for (const std::vector<int>& images : images_by_person(faces)) {
      const std::vector<int> usable = usable_images(faces, images, plans[0].recipe.crop);
      for (int i = 0; i < std::ssize(usable); ++i)
        (i * kAutoFolds / std::ssize(usable) == fold ? test : training).push_back(usable[i]);
    }
    if (training.empty() || test.empty()) return;
    const SplitFit fit = scorer->fit(training, test, widest_span(plans), job.serial());
    for (int c = 0; c < standings.rows(); ++c)
      scorer->test(plans[c], fit, job.serial(), &standings(c, fold));
  });
  std::vector<Candidate> candidates;
  for (int c = 0; c < standings.rows(); ++c) {
    Candidate& candidate = candidates.emplace_back(Candidate{alike[c]});
    for (const std::vector<Standing>& fold : standings.row(c)) append(candidate.standings, fold);
    // An image with no face found counts as wrong.
    candidate.standings.resize(faces.size());
  }
  return candidates;
}

/// The user's choice if there is one, otherwise all the alternatives.
template <typename T>
std::vector<T> open_choices(const std::optional<T>& fixed, std::vector<T> alternatives) {
  return fixed ? std::vector<T>{*fixed} : alternatives;
}

bool may_use_patches(const RecipeOptions& options) {
  return options.features ? options.features == Features::Patches : !compares_weights(options);
}

/// The ways to match faces that were prepared alike, simplest first.
std::vector<RecipeOptions> matchers_to_try(const RecipeOptions& prepared) {
  std::vector<RecipeOptions> candidates;
  RecipeOptions options = prepared;
  if (options.fisher_axes) return {options};
  for (const Method method :
       open_choices(prepared.method, {Method::Eigenfaces, Method::Fisherfaces})) {
    options.method = method;
    std::vector<Distance> distances{Distance::Euclidean, Distance::Cosine};
    if (method == Method::Fisherfaces) distances = {Distance::Cosine};
    for (const Distance distance : open_choices(prepared.distance, distances)) {
      options.distance = distance;
      candidates.push_back(options);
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
  for (const auto& images : thinned(people, kMostPeopleTried)) append(chosen, images);
  return chosen;
}

/// Whether a sample of these cropped pictures shows that their faces can be found.
bool can_align(const FaceSet& faces, const FaceFinder& finder) {
  constexpr int kSampled = 10;
  const std::vector<FaceImage> sample = thinned(faces.images, kSampled);
  const auto missed = std::ranges::count_if(sample, [&](const FaceImage& image) {
    return finder.find_boxes(*image.original, FaceFinder::Effort::MainFace).empty();
  });
  return finder.can_find_eyes() && missed * kSampled <= std::ssize(sample);
}

/// The ways to prepare faces, simplest first.
std::vector<RecipeOptions> preparations_to_try(const RecipeOptions& options) {
  std::vector<RecipeOptions> preparations;
  for (const Light light :
       open_choices(options.light, {Light::None, Light::Equalize, Light::TanTriggs})) {
    for (const bool mirror : open_choices(options.mirror, {false, true})) {
      RecipeOptions& prepared = preparations.emplace_back(options);
      prepared.light = light;
      prepared.mirror = mirror;
    }
  }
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
                            std::span<const int> training, Descriptions& known,
                            const FaceFinder& finder, std::vector<Message>& notes, const Job& job) {
  RecipeOptions asked = options;
  asked.crop = with_preset_applied(options).crop.value_or(Crop::None);
  if (options.preset != Preset::Auto) return asked;
  // Cross-validation cannot judge the crop. Backgrounds repeat within a sitting, and faces that it
  // finds in every training image may be lost in a turned probe. So only photos are cropped.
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
  FaceSet some{select(faces.images, images)};
  if (asked.crop == Crop::Face) some = locate_faces(std::move(some), finder, notes, job);
  for (int i = 0; i < some.size(); ++i) faces.images[images[i]] = some.images[i];

  std::vector<Candidate> tried;
  if (may_use_patches(options)) {
    job.report(Message::tr("Trying recipes"), 0);
    RecipeOptions patches = asked;
    patches.features = Features::Patches;
    if (!options.second_look && !options.crop && asked.crop == Crop::None &&
        can_align(some, finder))
      patches.second_look = true;
    tried = cross_validate({patches}, some, known, finder, job.quiet());
    // Pixels can at best tie with this, and would do far worse on another day.
    const bool aligns = asked.crop == Crop::Face || patches.second_look == true;
    if (options.features || (aligns && accuracy_of(tried[0]) >= kAccuracyThatSuffices))
      return best_of(tried, notes);
  }
  const std::vector<RecipeOptions> preparations = preparations_to_try(asked);
  for (std::size_t i = 0; i < preparations.size(); ++i) {
    job.report(Message::tr("Trying recipes"), static_cast<double>(i) / preparations.size());
    append(tried,
           cross_validate(matchers_to_try(preparations[i]), some, known, finder, job.quiet()));
  }
  return best_of(tried, notes);
}

}  // namespace eigenface
