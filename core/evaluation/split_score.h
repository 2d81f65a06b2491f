#pragma once

#include <vector>

#include "core/decomposition/pca/workspace.h"
#include "core/evaluation/evaluation.h"
#include "core/recognition/fitting/plan.h"
#include "core/recognition/fitting/samples.h"

namespace eigenface {

/// The results of one split.
struct SplitScore {
  Recipe recipe;
  std::vector<Message> notes;
  std::vector<Trial> trials;
  std::vector<float> genuine;
  std::vector<float> impostor;
  std::vector<int> ks;
  std::vector<int> correct_by_k;
};

/// Prepared faces that several splits share, with one matrix of their dot products.
class SplitScorer {
 public:
  /// Prepares every usable labelled image as `recipe` says.
  SplitScorer(const FaceSet& faces, const Recipe& recipe, const Job& job);

  /// One fit on the split's training images serves every k up to the plan's, or to `curve_up_to`.
  SplitScore score(const Split& split, const Plan& plan, int curve_up_to, const Job& job) const;

 private:
  std::vector<int> rows_of(const std::vector<int>& images) const;

  Samples samples_;
  PcaWorkspace workspace_;
  std::vector<int> row_of_image_;  ///< -1 for an image that the recipe cannot use.
};

}  // namespace eigenface
