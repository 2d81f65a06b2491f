#pragma once

#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/evaluation/protocol.h"

namespace eigenface {

/// Warns of test images that are also training images: identical, or saved again with other
/// compression, size or brightness. Returns how many there are.
int note_near_copies(const FaceSet& faces, std::span<const Split> splits,
                     std::vector<Message>& notes, const Job& job);

}  // namespace eigenface
