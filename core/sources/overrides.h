#pragma once

#include "core/sources/questions.h"
#include "core/sources/source.h"

namespace eigenface {

/// Follows the options that mean the same for every form, records the choices, and points out any
/// that had no effect. Throws `NeedsChoice`.
void apply_overrides(FaceSet& faces, const SourceOptions& options, Questions& questions);

}  // namespace eigenface
