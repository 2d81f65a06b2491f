#pragma once

#include <functional>
#include <vector>

#include "core/evaluation/protocol.h"
#include "core/recognition/split_scorer.h"

namespace eigenface {

/// Plans recipes on splits of one face set, then runs them so that they share all that they can.
class SplitRunner {
 public:
  /// `plans` are positions in `plans()`: those on this split that prepare their faces alike.
  using Visitor = std::function<void(const Split& split, const std::vector<int>& plans,
                                     const SplitScorer& scorer, const Job& job)>;

  /// Locates the faces in place if a plan needs it.
  SplitRunner(FaceSet& faces, const FaceFinder& finder) : faces_(faces), finder_(finder) {}

  /// Adds a plan for each split, made from its training images alone, and gives the notes of the
  /// first. The splits must last until they have run.
  std::vector<Message> add(const std::vector<Split>& splits, const Protocol& protocol,
                           const RecipeOptions& options, const Job& job);
  const std::vector<Plan>& plans() const { return plans_; }

  /// Visits the plans on the job's threads. Returns the seconds that shared dot products took.
  double run(const Job& job, const Visitor& visit);

 private:
  FaceSet& faces_;
  const FaceFinder& finder_;
  bool located_ = false;
  Descriptions known_;
  std::vector<Plan> plans_;
  std::vector<const Split*> splits_;  ///< For each plan.
};

/// The split within the training images that tests on the validation images.
Split validation_split(const Split& split);

}  // namespace eigenface
