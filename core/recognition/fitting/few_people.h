#pragma once

#include "core/recognition/fitting/samples.h"

namespace eigenface {

struct FewPeople {
  Portraits portraits;
  Calibration calibration;  ///< Without the residual threshold.
};

/// Sets the match threshold for `MatchMeasure::WholeFace`, from how well different people's faces
/// are known to correlate, adjusted by how well these people's do.
FewPeople calibrate_few_people(const Recipe& recipe, const Samples& samples, const Job& job);

}  // namespace eigenface
