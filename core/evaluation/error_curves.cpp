#include "core/evaluation/error_curves.h"

#include "core/recognition/samples.h"
#include "core/reconstruction/reconstruction.h"

namespace eigenface {

ErrorCurves error_curves(const Model& model, const FaceSet& faces, const Job& job) {
  const Basis& basis = *model.basis;
  const ByteRows trained =
      basis.scale.empty() ? ByteRows() : gallery_samples(model, faces, job).pixels;
  return {error_curve(basis, model.gallery->projections, trained, job),
          error_curve(basis, held_out_samples(faces, model.recipe, job.quiet()).pixels, job)};
}

}  // namespace eigenface
