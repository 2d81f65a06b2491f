#include "core/recognition/reconstruction.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/fitting/samples.h"

namespace eigenface {
namespace {

/// Eigenfaces are floats, so a perfect reconstruction is still off by up to this many grey levels.
constexpr double kExactRmse = 1e-3;

/// Standardised weights say nothing of grey levels, so add the components one at a time.
std::vector<double> squared_errors_by_rebuilding(const Basis& basis,
                                                 std::span<const std::uint8_t> face,
                                                 std::span<const float> weights) {
  std::vector<double> rest(face.size());
  for (std::size_t p = 0; p < rest.size(); ++p) rest[p] = face[p] - basis.mean[p];
  std::vector<double> errors(basis.count() + 1);
  for (int k = 0; k <= basis.count(); ++k) {
    for (const double difference : rest) errors[k] += difference * difference;
    if (k == basis.count()) break;
    const std::span<const float> component = basis.components.row(k);
    for (std::size_t p = 0; p < rest.size(); ++p)
      rest[p] -= weights[k] * component[p] * basis.scale[p];
  }
  return errors;
}

/// Each component takes its weight squared off the squared error.
std::vector<double> squared_errors_by_pythagoras(double squared_length,
                                                 std::span<const float> weights) {
  std::vector<double> errors{squared_length};
  for (const double weight : weights)
    errors.push_back(std::max(0.0, errors.back() - weight * weight));
  return errors;
}

std::vector<double> rmse_curve(const Basis& basis, const Projections& projections,
                               const ByteMatrix& faces, const Job& job) {
  const int count = projections.weights.rows();
  if (count == 0) return {};
  std::vector<std::vector<double>> errors(count);
  parallel_for(count, job, [&](int i) {
    const std::span<const float> weights = projections.weights.row(i);
    errors[i] = basis.scale.empty()
                    ? squared_errors_by_pythagoras(projections.squared_lengths[i], weights)
                    : squared_errors_by_rebuilding(basis, faces.row(i), weights);
  });
  std::vector<double> curve(basis.count() + 1);
  for (int k = 0; k <= basis.count(); ++k) {
    for (const auto& face_errors : errors) curve[k] += face_errors[k];
    curve[k] = std::sqrt(curve[k] / count / basis.dimensions());
  }
  return curve;
}

}  // namespace

Reconstruction reconstruct_face(const Basis& basis, const GreyImage& face, int components) {
  Reconstruction result;
  result.components = std::clamp(components, 0, basis.count());
  result.weights = project(basis, face.pixels, result.components).weights;
  result.levels = reconstruct(basis, result.weights);
  double squared_error = 0;
  for (std::size_t p = 0; p < face.pixels.size(); ++p) {
    const double difference = result.levels[p] - static_cast<double>(face.pixels[p]);
    squared_error += difference * difference;
  }
  const double rmse = std::sqrt(squared_error / basis.dimensions());
  if (rmse >= kExactRmse) {
    result.rmse = rmse;
    result.psnr = 20 * std::log10(255 / rmse);
  }
  return result;
}

std::vector<double> error_curve(const Basis& basis, const ByteMatrix& faces, const Job& job) {
  if (faces.empty()) return {};
  return rmse_curve(basis, project(basis, faces, basis.count(), job), faces, job);
}

ErrorCurves error_curves(const Model& model, const FaceSet& faces, const Job& job) {
  std::vector<int> held_out;
  for (int i = 0; i < faces.size(); ++i) {
    const FaceImage& image = faces.images[i];
    if (image.held_out && is_usable(image, model.recipe.crop)) held_out.push_back(i);
  }
  Recipe unmirrored = model.recipe;
  unmirrored.mirror = false;
  const Basis& basis = *model.basis;
  const ByteMatrix trained =
      basis.scale.empty() ? ByteMatrix() : gallery_samples(model, faces, job).pixels;
  return {rmse_curve(basis, model.gallery->projections, trained, job),
          error_curve(basis, make_samples(faces, held_out, unmirrored, job.quiet()).pixels, job)};
}

}  // namespace eigenface
