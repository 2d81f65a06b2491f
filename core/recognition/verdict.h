#pragma once

#include <functional>

#include "core/recognition/recognizer.h"

namespace eigenface {

/// Sets the verdict, the person and the explanation from the residual and the scores in `result`.
/// `lacks_a_face`, which is slow, is asked only if the picture would otherwise pass for a face.
void give_verdict(Recognition& result, const Model& model,
                  const std::function<bool()>& lacks_a_face = {});

}  // namespace eigenface
