#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/decomposition/pca/workspace.h"
#include "core/recognition/fitting/samples.h"
#include "core/recognition/matching/matcher.h"

namespace eigenface {

/// The Fisher axes that the recipe calls for: none for eigenfaces.
FisherAxes fit_axes(const Recipe& recipe, const Matrix<float>& weights, std::span<const int> people,
                    const Job& job);

/// A matcher that has learned from the fold's training rows alone. `people` numbers those rows.
Matcher fit_matcher(const Recipe& recipe, const FoldFit& fit, std::span<const int> people,
                    const Job& job);

/// These rows, each followed by its mirrored copy if it has one.
std::vector<int> with_mirrors(const Samples& samples, std::span<const int> rows);

/// For each person, their rows without the mirrored copies.
std::vector<std::vector<int>> rows_by_person(const Samples& samples);

/// How a probe of a known person fares against a gallery.
struct Standing {
  static constexpr double kAbsent = std::numeric_limits<double>::infinity();

  int nearest = 0;         ///< The position of the nearest gallery face.
  bool correct = false;    ///< Whether that is the probe's own person.
  double own = kAbsent;    ///< The distance to their own nearest face.
  double other = kAbsent;  ///< The distance to anyone else's.
};

Standing standing_of(int person, std::span<const double> distances, std::span<const int> people);

/// At most `most` of the items, evenly spaced.
template <typename T>
std::vector<T> thinned(const std::vector<T>& items, int most) {
  if (std::ssize(items) <= most) return items;
  std::vector<T> kept;
  for (int i = 0; i < most; ++i) kept.push_back(items[i * items.size() / most]);
  return kept;
}

}  // namespace eigenface
