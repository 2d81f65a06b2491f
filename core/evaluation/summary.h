#pragma once

#include <span>

#include "core/evaluation/evaluation.h"

namespace eigenface {

MeanAndDeviation mean_and_deviation(std::span<const double> scores);

/// Works out the spreads and curves that follow from the trials and the folds. Warns of test images
/// that are also training images, lack a face, or show nobody enrolled.
void summarize(std::span<const Split> splits, Evaluation& evaluation, const Job& job);

}  // namespace eigenface
