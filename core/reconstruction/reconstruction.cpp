#include "core/reconstruction/reconstruction.h"

#include <algorithm>
#include <cmath>

#include "core/decomposition/pca/centring.h"
#include "core/reconstruction/series.h"

namespace eigenface {
namespace {

/// Each component takes its weight squared off the squared error.
std::vector<double> mse_by_pythagoras(double squared_length, std::span<const float> weights,
                                      int dimensions) {
  std::vector<double> errors{squared_length / dimensions};
  for (const double weight : weights)
    errors.push_back(std::max(0.0, errors.back() - weight * weight / dimensions));
  return errors;
}

}  // namespace

std::vector<double> error_curve(const Basis& basis, const Projections& projections,
                                const ByteRows& faces, const Job& job) {
  const int count = projections.weights.rows();
  if (count == 0) return {};
  std::vector<std::vector<double>> errors(count);
  parallel_for(count, job, [&](int i) {
    // Standardised weights say nothing of grey levels, so those faces are rebuilt.
    errors[i] = basis.scale.empty()
                    ? mse_by_pythagoras(projections.squared_lengths[i], projections.weights.row(i),
                                        basis.dimensions())
                    : squared_error_series(basis, faces.row(i), basis.count());
  });
  std::vector<double> curve(basis.count() + 1);
  for (int k = 0; k <= basis.count(); ++k) {
    for (const auto& face_errors : errors) curve[k] += face_errors[k];
    curve[k] = std::sqrt(curve[k] / count);
  }
  return curve;
}

Reconstruction reconstruct_face(const Basis& basis, const Image& face, int components) {
  const int count = std::clamp(components, 0, basis.count());
  return reconstruct_face(basis, face, count, project(basis, face.pixels, count).weights);
}

Reconstruction reconstruct_face(const Basis& basis, const Image& face, int components,
                                std::span<const float> weights) {
  require_dimensions(basis.dimensions(), face.pixels.size());
  Reconstruction result;
  result.components = std::clamp(components, 0, static_cast<int>(weights.size()));
  result.weights.assign(weights.begin(), weights.begin() + result.components);
  result.levels = reconstruct(basis, result.weights);
  double squared_error = 0;
  for (std::size_t p = 0; p < face.pixels.size(); ++p) {
    const double difference = result.levels[p] - static_cast<double>(face.pixels[p]);
    squared_error += difference * difference;
  }
  result.mse = without_rounding(squared_error / basis.dimensions());
  result.rmse = std::sqrt(result.mse);
  result.psnr = psnr_of(result.mse);
  return result;
}

std::vector<double> error_curve(const Basis& basis, const ByteRows& faces, const Job& job) {
  return error_curve(basis, project(basis, faces, basis.count(), job), faces, job);
}

}  // namespace eigenface
