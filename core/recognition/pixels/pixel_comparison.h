#pragma once

#include "core/recognition/comparison.h"

namespace eigenface {

/// Compares faces by their weights on the eigenfaces. All that it needs is in the model.
std::shared_ptr<const Comparison> compare_by_pixels();

std::unique_ptr<const SplitScorer> split_by_pixels(const FaceSet& faces, const Recipe& recipe,
                                                   int splits, const Job& job);

}  // namespace eigenface
