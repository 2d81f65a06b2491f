#pragma once

// Two strangers look alike when their photos are alike. So the more alike the two photos are, the
// more alike the two faces must be.

#include <span>
#include <vector>

#include "core/features/patch_features.h"
#include "core/recognition/patches/patch_matcher.h"

namespace eigenface {

/// How a face fares against one person.
struct PatchScore {
  int person = -1;
  double score = 0;
  /// 0 when its conditions are nothing like those of the person's pictures, and about 1 when they
  /// are the same.
  double sameness = 0;
};

/// The mean conditions of each person's pictures.
class UsualConditions {
 public:
  /// `rows` has the row of `vectors` for each of the matcher's faces.
  UsualConditions(const PatchVectors& vectors, std::span<const int> rows,
                  const PatchMatcher& matcher);

  /// `PatchScore::sameness` for a probe with these conditions.
  double sameness(int person, std::span<const float> conditions) const;

 private:
  Matrix<float> means_;
  std::vector<double> exposures_;  ///< How far each person's direction responds to conditions.
};

/// A name needs a score of `full_score` x `share`. `recognition_benchmark FACE_SETS fit` gives the
/// constants.
struct ScoreRule {
  /// The share of strangers for which `base` is fitted.
  static constexpr double kUsualRate = 0.02;

  double base = 0.283;   ///< What one enrolled person needs of a photo in the same conditions.
  double step = 0.031;   ///< What more it takes to name e times fewer strangers.
  double unlike = 0.16;  ///< The share of that which a photo in unlike conditions needs.

  /// How many times rarer than usual, as a logarithm, a mistake must be for each of the people.
  static double rarity(int people, double false_accept);

  double full_score(int people, double false_accept) const;
  double share(const PatchScore& face) const;
  /// The score suffices when this is at most 1 - `full_score`. A copy of a picture is at 0.
  double match_distance(const PatchScore& face) const;
};

}  // namespace eigenface
