#pragma once

#include <array>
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
  /// By `Case`: one for each probe, or for each stranger. Judge them anew for a verdict.
  std::array<std::vector<Recognition>, 4> cases{};
  Recognition wall{};  ///< A blank picture, in the shade that lies closest to face space.

  const std::vector<Recognition>& of(Case kind) const { return cases[static_cast<int>(kind)]; }
};

VerdictExamples make_verdict_examples(const FaceSet& sample, int components,
                                      const FaceFinder& finder, const Job& job = {});

/// Those with a friend's weights from the nearest to a person, the others from the furthest.
std::vector<const Recognition*> clearest_first(const VerdictExamples& examples, Case kind);

}  // namespace eigenface::lessons
