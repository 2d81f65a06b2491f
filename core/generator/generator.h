#pragma once

#include <cstdint>

#include "core/base/job.h"
#include "core/images/face_set.h"

namespace eigenface {

/// The defaults are the set called `builtin`. Its seed draws a cast with no near twins.
struct GeneratorOptions {
  int people = 20;
  int images = 10;  ///< Of each person.
  Size size{92, 112};
  std::uint64_t seed = 12;
};

/// Draws shaded heads of people who do not exist, named like `person01/01.png`. An image depends
/// only on the seed, the size and its two numbers, not on how many others are drawn.
FaceSet generate_faces(const GeneratorOptions& options = {}, const Job& job = {});

void label_as_generated(FaceSet& faces);

}  // namespace eigenface
