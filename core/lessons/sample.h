#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/images/face_set.h"
#include "core/recognition/recipe.h"

namespace eigenface::lessons {

struct SampleLimits {
  int images = 400;
  int people = 40;
  int pixels = 40'000;    ///< In one face.
  bool held_out = false;  ///< Whether the project's test images may be among them.
};

/// A share of a set small enough for a lesson to be quick: the first people, with their images
/// evenly spaced. Each is framed as the recipe frames it, in grey and with its light left alone, so
/// all have one size. Images in which the recipe found no face are left out.
FaceSet sample_of(FaceSet faces, Recipe recipe, const SampleLimits& limits, const Job& job = {});

/// The size of a sample's faces. Throws `Error` (TooFewImages) unless at least two of them differ.
Size face_size(const FaceSet& sample);

/// With each face scaled to cover this size.
FaceSet resized(FaceSet sample, Size size);

/// One row for each image. Throws as `face_size` does.
ByteMatrix flatten(const FaceSet& sample);

/// Each row less the mean row: the transpose of the blackboard's X.
Matrix<double> centre(const ByteMatrix& rows);

}  // namespace eigenface::lessons
