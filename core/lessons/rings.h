#pragma once

#include <span>

#include "core/base/matrix.h"

namespace eigenface::lessons {

/// Points in a plane, one in each row, that no straight line can sort: the first half lie on a
/// small ring, and the second half on a large one around it.
Matrix<double> two_rings();

/// The largest share of the points that one cut through these weights sorts into their own ring.
double sorted_by_one_cut(std::span<const double> weights);

}  // namespace eigenface::lessons
