#include "ui/document/snapshot.h"

#include <algorithm>
#include <cmath>

namespace eigenface::ui {

namespace {

/// Up to this many images, spare components add no wait that anyone would notice.
constexpr int kQuickImages = 1000;

bool extends(const Basis& larger, const Basis& basis) {
  const auto close = [](double a, double b) { return std::abs(a - b) <= 1e-4 * (1 + std::abs(a)); };
  return larger.samples == basis.samples && larger.count() > basis.count() &&
         std::ranges::equal(larger.mean, basis.mean, close);
}

}  // namespace

Snapshot at_components(Snapshot snapshot, int components) {
  snapshot.project.options.components = components;
  snapshot.project.options.variance.reset();
  std::optional<Model>& model = snapshot.project.model;
  if (!model || model->recipe.components == components) return snapshot;
  *model = with_components(std::move(*model), components);
  // A distance chosen for one k means nothing for another.
  model->manual_thresholds.reset();
  snapshot.stage = std::min(snapshot.stage, Snapshot::Stage::Untuned);
  return snapshot;
}

bool can_train_again(const Snapshot& snapshot) {
  const std::optional<Model>& model = snapshot.project.model;
  return !model || (!snapshot.project.imported && snapshot.space == Space::Retrain &&
                    !model->manual_thresholds);
}

Snapshot made_ready(Snapshot snapshot, const FaceFinder& finder, const Job& job) {
  Project& project = snapshot.project;
  if (snapshot.stage == Snapshot::Stage::Untuned) {
    project.model = retune(*project.model, project.faces, job);
  } else if (snapshot.stage == Snapshot::Stage::Untrained) {
    const bool is_quick = project.faces.size() <= kQuickImages;
    snapshot.has_spares = is_quick || (snapshot.space == Space::Keep && project.model);
    Update update = retrain(project, finder, job, is_quick ? kSliderComponents : 0, snapshot.space);
    project = std::move(update.project);
    snapshot.summary = std::move(update.summary);
  }
  snapshot.stage = Snapshot::Stage::Ready;
  return snapshot;
}

Project fit_to_save(const Snapshot& snapshot, const FaceFinder& finder, const Job& job) {
  return snapshot.stage == Snapshot::Stage::Untrained
             ? retrain_if_possible(snapshot.project, snapshot.space, finder, job).project
             : made_ready(snapshot, finder, job).project;
}

std::optional<Model> with_spares(const Project& project, const FaceFinder& finder, const Job& job) {
  const Model& model = *project.model;
  if (project.imported || model.basis->count() >= model.basis->samples - 1 ||
      model.basis->count() >= kSliderComponents || model.recipe.components == 0) {
    return {};
  }
  Model larger =
      train(project.faces, to_options(model.recipe), finder, job, kSliderComponents).model;
  if (!extends(*larger.basis, *model.basis)) return {};
  return larger;
}

}  // namespace eigenface::ui
