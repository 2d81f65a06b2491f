#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace eigenface {

template <typename T>
void negate(std::span<T> direction) {
  for (T& entry : direction) entry = -entry;
}

/// Negates a direction unless its entry of largest magnitude, or the first of such, is positive.
/// Returns whether it did.
template <typename T>
bool make_largest_positive(std::span<T> direction) {
  // Searching by stretches lets the compiler use vectors.
  constexpr std::size_t kStretch = 64;
  T largest = 0;
  for (std::size_t first = 0; first < direction.size(); first += kStretch) {
    const std::span<T> stretch =
        direction.subspan(first, std::min(kStretch, direction.size() - first));
    int larger = 0;
    for (const T entry : stretch) larger += std::abs(entry) > std::abs(largest) ? 1 : 0;
    if (larger > 0)
      largest = std::ranges::max(stretch, {}, [](T entry) { return std::abs(entry); });
  }
  if (largest < 0) negate(direction);
  return largest < 0;
}

}  // namespace eigenface
