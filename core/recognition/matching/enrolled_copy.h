#pragma once

#include <optional>

#include "core/recognition/model.h"

namespace eigenface {

/// The gallery entry of which this is the same picture, judged by its weights and its residual
/// alone, since a model keeps no pixels.
std::optional<int> find_enrolled_copy(const Model& model, const Projection& projection);

}  // namespace eigenface
