#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/project/project.h"

namespace eigenface::cli {

Json recipe_json(const Recipe& recipe, Preset preset);

/// Such as "lighting: tan-triggs, eigenfaces, cosine".
std::string recipe_line(const Recipe& recipe, Preset preset);

Json thresholds_json(const Thresholds& thresholds);

/// Null for an empty name.
Json name_json(const std::string& name);

/// The fields and the table that `train`, `info`, `enroll`, `forget` and `import` share.
void report_project(const Project& project, const std::string& path, Run& run);

/// Fills `skipped[]`, and warns of the first few.
void report_skipped(const std::vector<SkippedFile>& skipped, Run& run);

}  // namespace eigenface::cli
