#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/base/sheet.h"
#include "core/evaluation/evaluation.h"

namespace eigenface {

/// The trials in which one person was named as another, both as positions in `people_of` the faces.
std::map<std::pair<int, int>, std::vector<Trial>> confusions(const Evaluation& evaluation);
/// How many there are of each.
Sheet confusion_sheet(const Evaluation& evaluation);

struct DistanceBin {
  double centre = 0;
  double genuine = 0;  ///< The share of all genuine distances that fall in this bin.
  double impostor = 0;
};

std::vector<DistanceBin> distance_histogram(const Evaluation& evaluation, int bins = 40);

Sheet to_sheet(const std::vector<AccuracyAtK>& curve);

struct Curve {
  std::string name;
  Sheet sheet;
};

/// The numbers behind each plot: `accuracy_by_k`, `cmc`, `roc`, `distances`, `confusion` (the cells
/// that are not zero) and `mistakes`.
std::vector<Curve> curves_of(const Evaluation& evaluation);

}  // namespace eigenface
