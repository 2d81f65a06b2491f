#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/lessons/lesson_split.h"
#include "core/recognition/recognizer.h"

namespace eigenface::lessons {

/// Turk and Pentland's four cases: near or far from face space, and from a known person. The
/// impostor has a friend's weights under a pattern that face space cannot see.
enum class Case { Friend, Stranger, Impostor, Clutter };

/// A textbook model, and what it makes of examples of the four cases.
struct VerdictExamples {
  LessonSplit split;
  /// Its manual thresholds are drawn around the probes, so they show the idea but promise no error
  /// rate.
  Model model{};
  std::vector<Recognition> probes{};  ///< One for each of the split's.
  /// By `Case`, the clearest first: those with a friend's weights from the nearest to a person, and
  /// the others from the furthest. Judge them anew for a verdict.
  std::vector<std::vector<Recognition>> cases{};
  Recognition wall{};  ///< A blank picture, in the shade that lies closest to face space.
};

VerdictExamples make_verdict_examples(const FaceSet& sample, int components,
                                      const FaceFinder& finder, const Job& job = {});

}  // namespace eigenface::lessons
