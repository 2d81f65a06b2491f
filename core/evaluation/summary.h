#pragma once

#include <span>

#include "core/evaluation/split_score.h"

namespace eigenface {

MeanAndDeviation mean_and_deviation(std::span<const double> scores);

/// Pools the splits into the evaluation's trials, counts and curves.
void summarize(std::span<const SplitScore> scores, Evaluation& evaluation);

/// Warns of test images that are also training images, lack a face, or show nobody enrolled.
void note_pitfalls(std::span<const Split> splits, Evaluation& evaluation, const Job& job);

}  // namespace eigenface
