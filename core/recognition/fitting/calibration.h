#pragma once

#include "core/decomposition/pca/workspace.h"
#include "core/recognition/fitting/samples.h"

namespace eigenface {

/// Completes a model that has its recipe, basis and gallery: Fisher axes, then thresholds.
/// `samples` are the gallery's faces, and `workspace` is on their pixels.
Model tuned(Model model, const Samples& samples, const PcaWorkspace& workspace, const Job& job);

}  // namespace eigenface
