#pragma once

// What every trial on left-out faces needs.

#include <limits>
#include <span>
#include <vector>

#include "core/recognition/samples.h"

namespace eigenface {

/// These rows, each followed by its mirrored copy if it has one.
std::vector<int> with_mirrors(const Samples& samples, std::span<const int> rows);

/// The frames of a burst are nearly the same picture, so one says nothing about how well another
/// is recognised: they are left out together.
using Bursts = std::vector<std::vector<int>>;

/// For each person, their rows in bursts, without the mirrored copies.
std::vector<Bursts> bursts_by_person(const Samples& samples, Size size);

/// The distance to someone who is not there, or who was not the one named.
inline constexpr double kAbsent = std::numeric_limits<double>::infinity();

/// On a clock that only says how long things take.
double seconds_now();

/// At most `most` of the items, evenly spaced.
template <typename T>
std::vector<T> thinned(const std::vector<T>& items, int most) {
  if (std::ssize(items) <= most) return items;
  std::vector<T> kept;
  for (int i = 0; i < most; ++i) kept.push_back(items[i * items.size() / most]);
  return kept;
}

}  // namespace eigenface
