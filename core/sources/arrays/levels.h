#pragma once

// From stored numbers to 8-bit pictures.

#include <span>

#include "core/base/job.h"
#include "core/sources/arrays/arrangement.h"
#include "core/sources/source.h"

namespace eigenface::arrays {

/// Fills in the images. Values from 0 to 1 or from 0 to 255 keep their meaning. Any others are
/// stretched, all alike, and a note says so. A face with a missing value gets no `original`.
void make_pictures(std::span<const StoredFace> stored, const SourceOptions& options, FaceSet& faces,
                   const Job& job);

/// Whether their mean is more symmetric from top to bottom than from side to side: clearly so,
/// unless they are nearly square.
bool lie_on_their_side(std::span<const FaceImage> faces);

}  // namespace eigenface::arrays
