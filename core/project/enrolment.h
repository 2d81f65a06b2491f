#pragma once

// Every edit of a project's faces. Both programs call these, and write none of their own.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/project/project.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// The name without the spaces around it, and with accents joined to their letters. Throws `Error`
/// (BadOption) if nothing is left.
std::string checked_name(std::string_view name);

/// New pictures of one person, ready to join a project.
struct Newcomer {
  std::vector<FaceImage> images;
  std::vector<SkippedFile> skipped;  ///< Pictures with no face in them.
  std::vector<Message> warnings;     ///< Duplicates, lookalikes, several faces.
  /// Whom else a picture was taken for, by its position among those given.
  std::map<int, std::string> taken_for{};
};

/// Labels the pictures, and names those that have no name. Keeps only the head where the recipe
/// crops faces, frames photos for a model of cropped faces, and looks for duplicates and
/// lookalikes. A location that is already set chooses the face.
Newcomer examine_newcomer(const Project& project, const std::string& name,
                          std::vector<FaceImage> images, const FaceFinder& finder,
                          const Job& job = {});

/// Examines and adds the pictures. Throws `Error` (TooFewImages) if none shows a face.
Update enroll(Project project, const std::string& name, std::vector<FaceImage> images, Space space,
              const FaceFinder& finder, const Job& job = {});

/// Removes a person's images and name, and retrains without them. Throws `Error` (NotFound).
Update forget(Project project, const std::string& name, const FaceFinder& finder,
              const Job& job = {});

/// As `retrain`, but faces that cannot be trained are left without a model, and with a note of why,
/// so that forgetting and saving never fail for that.
Update retrain_if_possible(Project project, Space space, const FaceFinder& finder, const Job& job);

// The edits below leave the model out of date: follow them with `retrain`. `images` are positions
// in the face set, and one outside it throws `std::out_of_range`.

/// Adds the images, and numbers any whose name is taken: `Ann/3 (2).png`. A generated set is then
/// no longer labelled as one.
Project with_newcomer(Project project, const Newcomer& newcomer);

/// Takes out their images, their entries in an imported gallery, their skipped files and every
/// mention of their name, and notes them as `forgotten`.
Project without_person(Project project, const std::string& name);

/// The names of their images follow. Renaming to a name that exists merges the two people.
Project with_person_renamed(Project project, const std::string& from, const std::string& to);

Project with_images_moved(Project project, std::span<const int> images, const std::string& person);
Project without_images(Project project, std::span<const int> images);
Project with_held_out(Project project, std::span<const int> images, bool held_out);

}  // namespace eigenface
#pragma GCC visibility pop
