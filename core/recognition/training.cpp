#include "core/recognition/training.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/recognition/comparison.h"
#include "core/recognition/pixels/classifiers/classifier.h"
#include "core/recognition/pixels/fisher.h"
#include "core/recognition/plan.h"
#include "core/recognition/preparation.h"
#include "core/recognition/selection/auto_recipe.h"
#include "core/recognition/trials.h"

namespace eigenface {
namespace {

std::vector<int> not_held_out(const FaceSet& faces) {
  return images_where(faces, [](const FaceImage& image) { return !image.held_out; });
}

/// Fits the comparison to a model that has its gallery, sparing the pictures that are `known`.
void add_comparison(Training& training, const Descriptions& known, const FaceFinder& finder,
                    const Job& job) {
  Model& model = training.model;
  std::vector<Message> unused;
  if (model.recipe.second_look)
    training.faces = locate_faces(std::move(training.faces), finder, unused, job);
  model.comparison = fit_comparison(model, training.faces, known, finder, job);
}

/// Completes a model for its k: Fisher axes, then thresholds. `workspace` is on `samples`.
Model tuned(Model model, const Samples& samples, const PcaWorkspace& workspace, const Job& job) {
  job.report(Message::tr("Setting thresholds"), 0);
  model.fisher = fit_axes(model.recipe, model.gallery->projections.weights, samples.people, job);
  const double earlier_weight = model.calibration.misfit_weight;
  model.calibration = model.comparison->calibrate(model, samples, workspace, job);
  if (model.calibration.misfit_weight != earlier_weight) model.manual_thresholds.reset();
  return model;
}

/// A classifier is not saved, but fitted when it is needed. This tells now whether it will work.
void try_classifier(const Model& model, const Samples& samples, std::vector<Message>& notes,
                    const Job& job) {
  if (model.recipe.classifier == Recipe().classifier) return;
  const Matcher matcher(model, job);
  const Message caveat = fit_classifier(model.recipe.classifier, matcher,
                                        model.gallery->projections.weights, samples.people)
                             ->caveat();
  if (!caveat.empty()) notes.push_back(caveat);
}

}  // namespace

std::vector<int> find_usable(Training& training, Crop crop, const FaceFinder& finder,
                             const Job& job) {
  FaceSet& faces = training.faces;
  if (crop == Crop::Face)
    faces = locate_faces(std::move(faces), finder, training.summary.notes, job);
  std::vector<int> usable;
  for (const int i : not_held_out(faces)) {
    if (is_usable(faces.images[i], crop)) {
      usable.push_back(i);
    } else {
      training.summary.skipped.push_back({faces.images[i].name, no_face_found()});
    }
  }
  return usable;
}

Training train(FaceSet faces, const RecipeOptions& options, const FaceFinder& finder,
               const Job& job, int spare_up_to, const Model* earlier) {
  validate(options);
  const double start = seconds_now();
  Training training{std::move(faces), {}, {}};
  std::vector<Message>& notes = training.summary.notes;

  Descriptions known = earlier ? earlier->comparison->descriptions() : Descriptions{};
  const RecipeOptions asked = choose_recipe(options, training.faces, not_held_out(training.faces),
                                            known, finder, notes, job);
  const std::vector<int> images = find_usable(training, *asked.crop, finder, job);
  if (images.empty()) {
    throw training.summary.skipped.empty()
        ? Error(ErrorKind::TooFewImages, training.faces.source,
                Message::tr("There is no image to train on."))
        : Error(ErrorKind::TooFewImages, training.faces.source,
                Message::tr("No face was found in any image."),
                Message::tr("If the images are cropped faces already, use --crop none."));
  }
  const Plan plan = make_plan(asked, training.faces, images, notes);

  const Samples samples = make_samples(training.faces, images, plan.recipe, job);
  const PcaWorkspace workspace(samples.pixels, plan.recipe.standardize);
  ComponentChoice components = plan.span;
  components.at_least = std::max(components.at_least, spare_up_to);
  PcaFit fit = fit_pca(workspace, components, job);
  training.summary.fit_seconds = seconds_now() - start;

  Model& model = training.model;
  model.recipe = settle_components(plan, fit.basis.eigenvalues, fit.basis.total_variance, notes);
  model.basis = std::make_shared<Basis>(std::move(fit.basis));
  model.gallery = std::make_shared<Gallery>(Gallery{samples.entries, std::move(fit.training)});
  add_comparison(training, known, finder, job);
  model = tuned(std::move(model), samples, workspace, job);
  try_classifier(model, samples, notes, job);
  training.summary.calibrate_seconds = seconds_now() - start - training.summary.fit_seconds;
  return training;
}

Model retune(Model model, const FaceSet& faces, const Job& job) {
  const Samples samples = gallery_samples(model, faces, job);
  const PcaWorkspace workspace(samples.pixels, model.recipe.standardize);
  return tuned(std::move(model), samples, workspace, job);
}

Training train_in_space(FaceSet faces, const Model& model, const FaceFinder& finder,
                        const Job& job) {
  Training training{std::move(faces), model, {}};
  const std::vector<int> images = find_usable(training, model.recipe.crop, finder, job);
  const Samples samples = make_samples(training.faces, images, model.recipe, job);
  const Gallery imported = filtered(*model.gallery, [](const auto& one) { return one.image < 0; });
  training.model.gallery =
      std::make_shared<Gallery>(extended(imported, samples, *model.basis, job));
  add_comparison(training, model.comparison->descriptions(), finder, job);
  training.model = retune(std::move(training.model), training.faces, job);
  return training;
}

}  // namespace eigenface
