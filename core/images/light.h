#pragma once

#include "core/images/image.h"

#pragma GCC visibility push(default)
namespace eigenface {

enum class Light {
  None,
  Equalize,   ///< Spreads the histogram evenly: undoes exposure, but not shadows.
  TanTriggs,  ///< Gamma, difference of Gaussians, contrast equalisation: keeps detail, drops
              ///< shading.
};

/// Corrects each plane by itself.
Image correct_light(const Image& face, Light light);

}  // namespace eigenface
#pragma GCC visibility pop
