#pragma once

// A project keeps of each picture what its recipe uses. `retrain` sees to that, for both programs.

#include <vector>

#include "core/project/project.h"
#include "core/sources/source.h"

namespace eigenface {

/// The pictures of the source that these faces came from. None if it has gone.
std::vector<FaceImage> read_source_again(const FaceSet& faces, const SourceOptions& options,
                                         const Job& job);

/// Whether a training on these pictures would crop faces.
bool crops_faces(const RecipeOptions& options, const FaceSet& faces, const FaceFinder& finder);

/// Heads do not look like photos, so `auto` would not choose to crop them a second time.
void settle_on_cropping(RecipeOptions& options);

/// A large photo as a project keeps it when it trains on whole pictures.
FaceImage reduced_photo(FaceImage image);

/// Fetches colours that are newly asked for from the source. Then it cuts each picture whose face
/// has not been found yet down to its main head if the recipe crops, and else reduces large photos
/// the first time that they are trained on whole. Throws `Error` if only some colours can be had.
Project with_pictures_for_recipe(Project project, const FaceFinder& finder,
                                 std::vector<Message>& notes, const Job& job);

}  // namespace eigenface
