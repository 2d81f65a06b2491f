#pragma once

// Which of an array's axes holds red, green and blue. Three photos of one person lie in the same
// way, but only the planes of one photo share their fine detail.

#include <cstdint>
#include <vector>

#include "core/sources/arrays/flattening.h"

namespace eigenface::arrays {

struct Axes {
  std::vector<Axis> axes;  ///< Without those of length 1, and without the colours.
  std::int64_t colour_step = 0;
};

Axes axes_of(const Array& array, const Hints& hints);

}  // namespace eigenface::arrays
