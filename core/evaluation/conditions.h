#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/evaluation/settings.h"

namespace eigenface {

/// Faces, and the splits of several protocols on them.
struct DividedFaces {
  FaceSet faces;
  std::map<std::string, std::vector<Split>> splits{};  ///< By the protocol's `to_string`.
};

/// The faces as the conditions change them, divided by each protocol. Throws `Error` if there are
/// fewer people or non-faces than the conditions ask for.
DividedFaces under_conditions(FaceSet faces, const FaceSet& non_faces, const Conditions& conditions,
                              const std::vector<Protocol>& protocols);

}  // namespace eigenface
