#pragma once

#include <span>
#include <vector>

#include "core/lessons/cloud.h"

namespace eigenface::lessons {

/// Points in a plane, about the origin. The first half are one group, and the rest another.
using TwoGroups = Cloud;

/// A small ring inside a large one, which no straight line can sort.
TwoGroups two_rings();
/// Two long clouds side by side: two people, whose photos vary more than they differ.
TwoGroups two_people();

/// Each point's weight on the unit vector at this angle.
std::vector<double> weights_along(const TwoGroups& points, double degrees);

/// The largest share of the points that one cut through these weights sorts into their own group.
double sorted_by_one_cut(std::span<const double> weights);

/// The variance of some weights, in two parts that add up to it.
struct Scatter {
  double between = 0;  ///< Of the groups' means.
  double within = 0;   ///< About each group's own mean.
};

Scatter scatter_of(std::span<const double> weights);

/// The angle with the most scatter between over within: that of Sw⁻¹(μ₁ - μ₂).
double fisher_angle(const TwoGroups& points);

}  // namespace eigenface::lessons
