#pragma once

#include <cmath>
#include <span>

namespace eigenface {

template <typename T>
void negate(std::span<T> direction) {
  for (T& entry : direction) entry = -entry;
}

/// Negates a direction unless its entry of largest magnitude is positive. Returns whether it did.
template <typename T>
bool make_largest_positive(std::span<T> direction) {
  T largest = 0;
  for (const T entry : direction) {
    if (std::abs(entry) > std::abs(largest)) [[unlikely]] {
      largest = entry;
    }
  }
  if (largest < 0) negate(direction);
  return largest < 0;
}

}  // namespace eigenface
