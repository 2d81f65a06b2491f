#pragma once

#include <optional>

#include "core/project/enrolment.h"

namespace eigenface::ui {

/// A project at one step of the undo history, and how far its model has caught up with it.
struct Draft {
  enum class Stage {
    Untrained,  ///< The faces or the recipe changed.
    Untuned,    ///< Only k changed: the Fisher axes and thresholds are those of another k.
    Ready,
  };

  Project project;
  Stage stage = Stage::Untrained;
  Space space = Space::Retrain;
  TrainingSummary summary{};
  bool has_spares = false;  ///< Its basis holds all the components that the slider can get.
  bool has_edits = false;   ///< Its faces differ from those that were opened.
};

/// The k slider reaches this far, if the rank allows.
constexpr int kSliderComponents = 400;

/// Trains or retunes, whichever is needed. Large sets leave their spare components for later.
Draft made_ready(Draft draft, const FaceFinder& finder, const Job& job);

/// The same model with spare components. None if its basis is not that of its faces, as after
/// enrolling into an existing face space.
std::optional<Model> with_spares(const Project& project, const FaceFinder& finder, const Job& job);

}  // namespace eigenface::ui
