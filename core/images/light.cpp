#include "core/images/light.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"

namespace eigenface {
namespace {

// The settings that Tan and Triggs recommend.
constexpr double kGamma = 0.2;
constexpr double kInnerSigma = 1;
constexpr double kOuterSigma = 2;
constexpr double kAlpha = 0.1;
constexpr double kTau = 10;

/// A mean of magnitudes that a few highlights cannot dominate.
double typical_magnitude(const cv::Mat& magnitudes) {
  cv::Mat compressed;
  cv::log(magnitudes + 1e-12, compressed);
  cv::exp(compressed * kAlpha, compressed);
  return std::pow(cv::mean(compressed)[0], 1 / kAlpha);
}

Image tan_triggs(const Image& face) {
  cv::Mat_<float> gamma_table(1, 256);
  for (int level = 0; level < 256; ++level) gamma_table(level) = std::pow(level, kGamma);
  cv::Mat lifted;
  cv::LUT(view(face), gamma_table, lifted);

  cv::Mat fine;
  cv::Mat coarse;
  cv::GaussianBlur(lifted, fine, {}, kInnerSigma);
  cv::GaussianBlur(lifted, coarse, {}, kOuterSigma);
  cv::Mat detail = fine - coarse;
  // Equalising the contrast of a flat picture would magnify rounding errors into a pattern.
  if (cv::norm(detail, cv::NORM_INF) < 1e-5) return Image(face.size, 128);

  detail /= typical_magnitude(cv::abs(detail));
  detail /= typical_magnitude(cv::min(cv::abs(detail), kTau));

  // tanh(detail / tau), stretched from -1..1 to 0..255.
  cv::Mat falling;
  cv::exp(cv::min(detail * (-2 / kTau), 80), falling);
  return to_grey_image(255 / (1 + falling));
}

Image equalized(const Image& face) {
  Image result(face.size);
  cv::equalizeHist(view(face), view(result));
  return result;
}

}  // namespace

Image correct_light(const Image& face, Light light) {
  if (light == Light::None) return face;
  return each_plane(face, light == Light::Equalize ? equalized : tan_triggs);
}

}  // namespace eigenface
