#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/evaluation/protocol.h"
#include "core/project/report.h"
#include "core/recognition/training.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Everything that a `.eflab` file holds. Copies share the pixels and the basis, so they are cheap.
struct Project {
  FaceSet faces;
  RecipeOptions options{};
  std::optional<Model>
      model{};            ///< Trained on exactly `faces`; absent when there is none to train.
  bool imported = false;  ///< Its basis came without images, so it cannot be retrained.
  /// Hashes of the names and pictures of those who were taken out. They are not saved: saving takes
  /// these people out of the recovery copies too.
  std::vector<std::size_t> forgotten{};
  Protocol protocol{Protocol::Kind::HeldOut};  ///< As it was chosen: see `protocol_of`.
  Report report{};
};

/// A changed project, and what the user should hear about the change.
struct Update {
  Project project;
  TrainingSummary summary;
};

enum class Space { Retrain, Keep };

/// Brings the model up to date after `faces` or `options` changed: a fresh training, or for an
/// imported basis and `Space::Keep` a fresh projection. Thresholds set by hand stay while the
/// recipe does. Where the recipe crops faces, only the head stays of each photo whose face it
/// finds.
Update retrain(Project project, const FaceFinder& finder, const Job& job = {}, int spare_up_to = 0,
               Space space = Space::Retrain);

/// The names in the face set and in an imported gallery, each once, in natural order.
std::vector<std::string> people_of(const Project& project);

}  // namespace eigenface
#pragma GCC visibility pop
