#include "ui/document/draft.h"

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

Draft made_ready(Draft draft, const FaceFinder& finder, const Job& job) {
  Project& project = draft.project;
  if (draft.stage == Draft::Stage::Untuned) {
    project.model = retune(*project.model, project.faces, job);
  } else if (draft.stage == Draft::Stage::Untrained) {
    if (draft.space == Space::Keep && project.model) {
      Training training = train_in_space(project.faces, *project.model, finder, job);
      project.faces = std::move(training.faces);
      project.model = std::move(training.model);
      draft.summary = std::move(training.summary);
      draft.has_spares = true;
    } else {
      draft.has_spares = project.faces.size() <= kQuickImages;
      Update update = retrain(project, finder, job, draft.has_spares ? kSliderComponents : 0);
      project = std::move(update.project);
      draft.summary = std::move(update.summary);
    }
  }
  draft.stage = Draft::Stage::Ready;
  return draft;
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
