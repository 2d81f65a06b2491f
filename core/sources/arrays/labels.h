#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/sources/arrays/face_block.h"
#include "core/sources/questions.h"

namespace eigenface::arrays {

/// The numbers of faces for which some array could be the labels.
std::set<std::int64_t> label_counts(std::span<const Array> arrays);

/// Every way to name the block's faces: by a vector of names or numbers, by one-hot rows, by each
/// person's number of faces, or as the block itself suggests.
std::vector<Labelling> labellings_for(const FaceBlock& block, std::span<const Array> arrays);

/// The one that is `wanted`, or else the likeliest. If there is none, `notes` says why. Throws
/// `NeedsChoice` if none has the wanted name.
std::optional<Labelling> choose_labelling(const FaceBlock& block, std::vector<Labelling> candidates,
                                          const std::string& wanted, std::vector<Message>& notes);

/// Which faces are for testing, if a column says so with words such as "Test", or as `isTest` does.
std::vector<bool> marked_for_test(std::int64_t count, std::span<const Array> arrays);

}  // namespace eigenface::arrays
