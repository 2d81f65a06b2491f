#pragma once

#include "app/arguments/value_option.h"
#include "core/evaluation/grid.h"

namespace eigenface {

/// After `add_recipe_options`, lets `--components`, `--classifier`, `--distance` and `--method`
/// take lists. The recipe gets the first of each.
void add_list_options(CLI::App& app, RecipeOptions& options, GridAxes& axes);

/// After parsing: whether the lists make a grid. A list of k alone does not if the protocol
/// validates: it becomes the values to choose from.
bool settle_lists(GridAxes& axes, Protocol& protocol);

}  // namespace eigenface
