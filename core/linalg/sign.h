#pragma once

#include <algorithm>
#include <array>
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
  // Separate extremes for each lane let the compiler use vectors.
  constexpr std::size_t kLanes = 32;
  std::array<T, kLanes> highest{};
  std::array<T, kLanes> lowest{};
  for (std::size_t first = 0; first < direction.size(); first += kLanes) {
    for (std::size_t i = 0; i < std::min(kLanes, direction.size() - first); ++i) {
      const T entry = direction[first + i];
      highest[i] = entry > highest[i] ? entry : highest[i];
      lowest[i] = entry < lowest[i] ? entry : lowest[i];
    }
  }
  const T high = std::ranges::max(highest);
  const T low = std::ranges::min(lowest);
  const bool is_negative =
      -low == high ? std::ranges::find(direction, low) < std::ranges::find(direction, high)
                   : -low > high;
  if (is_negative) negate(direction);
  return is_negative;
}

}  // namespace eigenface
