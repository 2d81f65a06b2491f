#include "core/recognition/fitting/auto_recipe.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/recognition/fitting/fold.h"
#include "core/recognition/fitting/plan.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

constexpr int kAutoFolds = 5;
// Enough to choose by, and it bounds the time on a large set.
constexpr int kMostPeopleTried = 50;
constexpr int kMostImagesTriedEach = 10;

struct Candidate {
  RecipeOptions options;
  std::vector<Standing> standings{};
};

double accuracy_of(const Candidate& candidate) {
  const double correct = std::ranges::count(candidate.standings, true, &Standing::correct);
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

/// The user's choice if there is one, otherwise all the alternatives.
template <typename T>
std::vector<T> open_choices(const std::optional<T>& fixed, std::vector<T> alternatives) {
  return fixed ? std::vector<T>{*fixed} : alternatives;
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

/// Each fold tests a run of neighbouring images, since neighbours are often near copies.
void split_for_fold(const Samples& samples, int fold, std::vector<int>& gallery,
                    std::vector<int>& probes) {
  for (const std::vector<int>& rows : rows_by_person(samples)) {
    for (int i = 0; i < std::ssize(rows); ++i) {
      (i * kAutoFolds / std::ssize(rows) == fold ? probes : gallery).push_back(rows[i]);
    }
  }
  gallery = with_mirrors(samples, gallery);
}

/// Cross-validates candidates that prepare their faces alike, with one fit for each fold.
void cross_validate(std::vector<Candidate>& candidates, const FaceSet& faces,
                    std::span<const int> images, const Job& job) {
  std::vector<Message> unused;
  std::vector<Plan> plans;
  ComponentChoice widest;
  for (Candidate& candidate : candidates) {
    const ComponentChoice span =
        plans.emplace_back(make_plan(candidate.options, faces, images, unused)).span;
    widest.variance = span.variance;
    widest.at_least = std::max({widest.at_least, span.at_least, span.count.value_or(0)});
    candidate.standings.resize(images.size());
  }
  const Samples samples = make_samples(faces, images, plans[0].recipe, job);
  const PcaWorkspace workspace(samples.pixels, plans[0].recipe.standardize);
  workspace.prepare(job);
  const int copies = samples.rows() / static_cast<int>(images.size());

  parallel_for(kAutoFolds, job, [&](int fold) {
    std::vector<int> gallery;
    std::vector<int> probes;
    split_for_fold(samples, fold, gallery, probes);
    if (probes.empty()) return;
    const FoldFit fit = workspace.fit_fold(gallery, probes, widest, job.serial());
    const std::vector<int> people = select(samples.people, gallery);
    for (std::size_t c = 0; c < candidates.size(); ++c) {
      std::vector<Message> ignored;
      const Recipe recipe =
          settle_components(plans[c], fit.eigenvalues, fit.total_variance, ignored);
      const auto record = [&](int probe, std::span<const double> distances) {
        const int row = probes[probe];
        candidates[c].standings[row / copies] = standing_of(samples.people[row], distances, people);
      };
      fit_matcher(recipe, fit, people, job.serial())
          .measure(fit.probes.weights, job.serial(), record);
    }
  });
}

}  // namespace

Crop choose_crop(const RecipeOptions& options, const FaceSet& faces, std::span<const int> training,
                 const FaceFinder& finder) {
  if (const auto crop = with_preset_applied(options).crop) return *crop;
  const bool photos =
      options.preset == Preset::Auto && looks_uncropped({select(faces.images, training)}, finder);
  return photos ? Crop::Face : Crop::None;
}

RecipeOptions choose_recipe(const RecipeOptions& options, const FaceSet& faces,
                            std::span<const int> training, std::vector<Message>& notes,
                            const Job& job) {
  if (options.preset != Preset::Auto) return options;
  RecipeOptions prepared = options;
  const std::vector<int> images = images_to_try(faces, training);
  if (images.empty()) {
    prepared.preset = options.crop == Crop::Face ? Preset::Photos : Preset::Textbook;
    notes.push_back(Message::tr("Cross-validation needs two people with two images each, so auto "
                                "uses the {0} preset.")
                        .with(name_of(prepared.preset)));
    return prepared;
  }

  const auto lights = open_choices(options.light, {Light::None, Light::Equalize, Light::TanTriggs});
  const auto mirrors = open_choices(options.mirror, {false, true});
  std::vector<Candidate> tried;
  double steps_done = 0;
  for (const Light light : lights) {
    for (const bool mirror : mirrors) {
      job.report(Message::tr("Trying recipes"), steps_done++ / (lights.size() * mirrors.size()));
      prepared.light = light;
      prepared.mirror = mirror;
      std::vector<Candidate> candidates = matchers_to_try(prepared);
      cross_validate(candidates, faces, images, job.quiet());
      tried.insert(tried.end(), candidates.begin(), candidates.end());
    }
  }
  const Candidate& best = *std::ranges::max_element(tried, {}, merit_of);
  RecipeOptions shown = best.options;
  shown.preset = Preset::Textbook;
  notes.push_back(
      Message::tr("Of {0} recipes, auto chose {1}, which named {2}% of the training "
                  "images in cross-validation.")
          .with(tried.size(), to_flags(shown), std::round(1000 * accuracy_of(best)) / 10));
  return best.options;
}

}  // namespace eigenface
