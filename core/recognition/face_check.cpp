#include "core/recognition/face_check.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/images/transform.h"

namespace eigenface {
namespace {

/// A picture's edges, with mean 0 and length 1.
cv::Mat edges_of(const Image& picture) {
  constexpr int kCoarsePixels = 46 * 56;
  cv::Mat levels;
  view(cover(luminance(picture), reduced_size(picture.size, kCoarsePixels)))
      .convertTo(levels, CV_32F);
  cv::Mat fine;
  cv::Mat blurred;
  cv::GaussianBlur(levels, fine, {}, 1);
  cv::GaussianBlur(levels, blurred, {}, 2);
  return pattern_of(fine - blurred);
}

}  // namespace

double contrast_of(std::span<const std::uint8_t> pixels) {
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(cv::_InputArray(pixels.data(), static_cast<int>(pixels.size())), mean, deviation);
  return deviation[0];
}

bool is_blank(const Image& picture) {
  // In grey levels. A blank wall lies closer to face space than most faces do.
  constexpr double kLeastContrastOfFace = 1;
  return contrast_of(luminance(picture).pixels) < kLeastContrastOfFace;
}

bool is_rebuilt_like_a_face(const Model& model, const Image& face, const Projection& projection) {
  // A landscape's edges seldom correlate this well with their reconstruction.
  constexpr double kLeastCorrelation = 0.55;
  const Image rebuilt = to_image(reconstruct(*model.basis, projection.weights), model.recipe.size);
  return edges_of(face).dot(edges_of(rebuilt)) >= kLeastCorrelation;
}

bool is_framed_wider(const Box& box, Size picture, const Box& mean_box, Size frame) {
  constexpr double kPlainlySmaller = 0.75;
  const double scale = std::max(static_cast<double>(frame.width) / picture.width,
                                static_cast<double>(frame.height) / picture.height);
  const double off_centre = std::abs(box.centre().x - picture.width / 2.0) * scale;
  return box.width * scale < kPlainlySmaller * mean_box.width || off_centre > frame.width / 4.0;
}

std::optional<int> find_same_picture(const Model& model, const Projection& projection) {
  constexpr double kRounding = 1e-5;
  const auto& [weights, squared_lengths] = model.gallery->projections;
  for (int entry = 0; entry < weights.rows(); ++entry) {
    const double allowed = kRounding * (squared_lengths[entry] + 1);
    double gap = std::abs(squared_lengths[entry] - projection.squared_length);
    for (int i = 0; i < std::ssize(projection.weights) && gap <= allowed; ++i)
      gap += std::pow(weights(entry, i) - projection.weights[i], 2);
    if (gap <= allowed) return entry;
  }
  return std::nullopt;
}

}  // namespace eigenface
