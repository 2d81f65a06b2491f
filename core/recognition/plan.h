#pragma once

#include <span>
#include <vector>

#include "core/decomposition/pca/pca.h"
#include "core/images/face_set.h"
#include "core/recognition/recipe.h"

namespace eigenface {

/// A recipe before the fit, which alone can tell the number of components.
struct Plan {
  Recipe recipe;
  ComponentChoice span;  ///< Counts the dropped components too.
  bool count_was_asked = false;
};

/// Whether the user has said how weights are compared, which patches would ignore.
bool compares_weights(const RecipeOptions& options);

/// Fills what the preset decides into the options that the user left open. `auto` decides nothing
/// here: see `choose_recipe`.
RecipeOptions with_preset_applied(RecipeOptions options);

/// Settles the rest from the defaults and the sizes of the training images.
Plan make_plan(const RecipeOptions& options, const FaceSet& faces, std::span<const int> training,
               std::vector<Message>& notes);

/// Enough components for each of the plans.
ComponentChoice widest_span(std::span<const Plan> plans);

/// The recipe with k settled, given the eigenvalues that a fit for `plan.span` found.
Recipe settle_components(const Plan& plan, std::span<const double> eigenvalues,
                         double total_variance, std::vector<Message>& notes);

}  // namespace eigenface
