#pragma once

#include <optional>

#include "core/project/enrolment.h"

namespace eigenface::ui {

/// A project at one moment, and how far its model has caught up with it. It is a value: the undo
/// history, a save and a training each hold their own, and nothing that they do reaches another.
struct Snapshot {
  enum class Stage {
    Untrained,  ///< The faces or the recipe changed.
    Untuned,    ///< Only k changed: the Fisher axes and thresholds are those of another k.
    Ready,
  };

  Project project;
  /// New with each change by the user. Background work only completes a snapshot, and keeps it.
  int revision = 0;
  int faces_revision = 0;  ///< The revision at which the faces were last edited or opened.
  Stage stage = Stage::Untrained;
  Space space = Space::Retrain;
  TrainingSummary summary{};
  bool has_spares = false;     ///< Its basis holds all the components that the slider can get.
  bool gave_up_model = false;  ///< To free its memory, deep in the undo history.
};

/// The k slider reaches this far, if the rank allows.
constexpr int kSliderComponents = 400;

/// Truncated to another k, which is instant.
Snapshot at_components(Snapshot snapshot, int components);

/// Whether training would give back the model as it is, so that nobody needs to store it.
bool can_train_again(const Snapshot& snapshot);

/// Trains or retunes, whichever is needed. Large sets leave their spare components for later.
Snapshot made_ready(Snapshot snapshot, const FaceFinder& finder, const Job& job);

/// What a file gets: the project made ready, or else its faces alone, if they cannot be trained.
Project fit_to_save(const Snapshot& snapshot, const FaceFinder& finder, const Job& job);

/// The same model with spare components. None if its basis is not that of its faces, as after
/// enrolling into an existing face space.
std::optional<Model> with_spares(const Project& project, const FaceFinder& finder, const Job& job);

}  // namespace eigenface::ui
