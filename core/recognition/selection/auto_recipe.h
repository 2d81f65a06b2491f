#pragma once

#include <span>
#include <vector>

#include "core/recognition/comparison.h"

namespace eigenface {

/// Settles the crop and, for `auto`, all that the user left open: it takes what does best in
/// cross-validation on the `training` images, and notes the choice. Faces that it locates on the
/// way stay located, and `known` is as for `prepare_splits`.
RecipeOptions choose_recipe(const RecipeOptions& options, FaceSet& faces,
                            std::span<const int> training, Descriptions& known,
                            const FaceFinder& finder, std::vector<Message>& notes, const Job& job);

}  // namespace eigenface
