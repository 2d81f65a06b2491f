#pragma once

#include <span>

#include "core/evaluation/evaluation.h"

namespace eigenface {

MeanAndDeviation mean_and_deviation(std::span<const double> scores);

/// Warns of test images that are also training images: identical, or saved again with other
/// compression, size or brightness. Returns how many there are.
int note_near_copies(const FaceSet& faces, std::span<const Split> splits,
                     std::vector<Message>& notes, const Job& job);

/// Works out the spreads and curves that follow from the trials and the folds. Warns of test images
/// that are also training images, lack a face, or show nobody enrolled.
void summarize(std::span<const Split> splits, Evaluation& evaluation, const Job& job);

}  // namespace eigenface
