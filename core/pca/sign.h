#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace eigenface {

/// Negates a direction unless its entry of largest magnitude is positive. Returns whether it did.
template <typename T>
bool make_largest_positive(std::span<T> direction) {
  const auto largest = std::ranges::max_element(direction, {}, [](T x) { return std::abs(x); });
  if (largest == direction.end() || *largest >= 0) return false;
  for (T& entry : direction) entry = -entry;
  return true;
}

}  // namespace eigenface
