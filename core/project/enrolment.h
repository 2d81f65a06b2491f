#pragma once

#include <string>
#include <vector>

#include "core/project/project.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// The name without the spaces around it. Throws `Error` (BadOption) if nothing is left.
std::string checked_name(std::string_view name);

/// New pictures of one person, ready to join a project.
struct Newcomer {
  std::vector<FaceImage> images;
  std::vector<SkippedFile> skipped;  ///< Pictures with no face in them.
  std::vector<Message> warnings;     ///< Duplicates, lookalikes, several faces.
};

/// Labels the pictures, finds their faces where the recipe needs them, frames photos for a model of
/// cropped faces, and looks for duplicates and lookalikes. Locations already set are kept.
Newcomer examine_newcomer(const Project& project, const std::string& name,
                          std::vector<FaceImage> images, const FaceFinder& finder,
                          const Job& job = {});

enum class Space { Retrain, Keep };

/// Examines and adds the pictures. Throws `Error` (TooFewImages) if none shows a face.
Update enroll(Project project, const std::string& name, std::vector<FaceImage> images, Space space,
              const FaceFinder& finder, const Job& job = {});

/// Removes a person's images and name, and retrains without them. Throws `Error` (NotFound).
Update forget(Project project, const std::string& name, const FaceFinder& finder,
              const Job& job = {});

// The edits below leave the model out of date: follow them with `retrain`.

/// Takes out their images, their entries in an imported gallery, and their skipped files.
Project without_person(Project project, const std::string& name);

/// Renaming to a name that exists merges the two people.
Project with_person_renamed(Project project, const std::string& from, const std::string& to);

}  // namespace eigenface
#pragma GCC visibility pop
