#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/features/eigenpatches.h"
#include "core/lessons/lesson_split.h"

namespace eigenface::lessons {

/// Pixels and patches compared on one sample, at the size that patches need.
struct PatchStudy {
  static constexpr int kMostShift = 16;

  LessonSplit split;
  PatchFilters filters{};  ///< Learned from these faces. All that follows uses the shipped ones.

  /// For each shift of the first probe: its distance from its unshifted self, as a share of the
  /// distance from that to the nearest picture of someone else.
  std::vector<double> by_pixels{};
  std::vector<double> by_patches{};

  /// The cosine of each probe (a row) with each gallery face, before and after the crowd.
  Matrix<float> plain{};
  Matrix<float> less_crowd{};

  GreyImage shifted(int pixels) const;
};

PatchStudy study_patches(const FaceSet& sample, const Job& job = {});

}  // namespace eigenface::lessons
