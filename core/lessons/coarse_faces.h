#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/decomposition/pca/pca.h"
#include "core/images/face_set.h"

namespace eigenface::lessons {

/// A sample with each face averaged down to a few pixels, and its first two components.
struct CoarseFaces {
  Size grid;
  ByteMatrix rows;
  PcaFit fit;
};

/// The same faces with ever more pixels: the way from a cloud that can be drawn to face space.
struct PixelLadder {
  FaceSet sample;
  CoarseFaces halves;  ///< Left and right.
  CoarseFaces bands;   ///< Top, middle and bottom.
  /// From two pixels across to the faces as they are. Their components point the way that those of
  /// the last do, so that the map does not flip from one to the next.
  std::vector<CoarseFaces> rungs{};
};

PixelLadder climb_pixel_ladder(const FaceSet& sample, const Job& job = {});

}  // namespace eigenface::lessons
