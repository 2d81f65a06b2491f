#pragma once

#include <span>
#include <vector>

#include "core/features/crowd.h"

namespace eigenface {

struct CrowdPhoto {
  const GreyImage* picture = nullptr;
  std::vector<Point> landmarks;
  int person = 0;
};

/// Learns the mean shape, the filters and `components` components, which must be fewer than the
/// photos.
Crowd learn_crowd(std::span<const CrowdPhoto> photos, int components, const Job& job = {});

}  // namespace eigenface
