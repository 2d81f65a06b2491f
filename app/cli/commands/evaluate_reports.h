#pragma once

// What `evaluate` prints, for people and for programs.

#include <string>

#include "app/cli/command.h"
#include "core/evaluation/grid.h"

namespace eigenface::cli {

Json evaluation_json(const Evaluation& evaluation, Preset preset);
std::string evaluation_text(const Evaluation& evaluation, Preset preset, bool per_person);

Json grid_json(const Grid& grid, Preset preset);
std::string grid_text(const Grid& grid);

}  // namespace eigenface::cli
