#pragma once

#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/images/face_finder.h"
#include "core/recognition/recipe.h"
#include "core/sources/face_set.h"

namespace eigenface {

/// Whether the options crop faces, which must then be located first. `auto` does so when the images
/// at these positions look like uncropped photos.
Crop choose_crop(const RecipeOptions& options, const FaceSet& faces, std::span<const int> training,
                 const FaceFinder& finder);

/// For `auto`, fills the options that the user left open with those that do best in
/// cross-validation on the `training` images, and notes the choice. Other presets pass through.
/// The crop must be settled, and the images usable.
RecipeOptions choose_recipe(const RecipeOptions& options, const FaceSet& faces,
                            std::span<const int> training, std::vector<Message>& notes,
                            const Job& job);

}  // namespace eigenface
