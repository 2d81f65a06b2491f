#include <array>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

/// Samples of more than 8 bits seldom use them all. White is the first usual value that none is
/// above. Any other range is stretched.
cv::Mat as_bytes(const cv::Mat& samples) {
  if (samples.depth() == CV_8U) return samples;
  double black = 0, white = 0;
  cv::minMaxLoc(samples.reshape(1), &black, &white);
  for (const double usual : {1, 255, 1023, 4095, 65535}) {
    if (black < 0 || white > usual) continue;
    black = 0;
    white = usual;
    break;
  }
  const double gain = white > black ? 255 / (white - black) : 0;
  cv::Mat levels;
  samples.convertTo(levels, CV_8U, gain, -black * gain);
  return levels;
}

cv::Mat repeated_channel(const cv::Mat& pixels, int channel, int times) {
  cv::Mat plane, repeated;
  cv::extractChannel(pixels, plane, channel);
  cv::merge(std::vector(times, plane), repeated);
  return repeated;
}

cv::Mat flattened(const cv::Mat& pixels, int channels, int background) {
  if (pixels.channels() == channels) return pixels;
  cv::Mat levels;
  if (pixels.channels() < 3) {
    levels = repeated_channel(pixels, 0, channels);
  } else {
    cv::cvtColor(pixels, levels, channels == 1 ? cv::COLOR_RGB2GRAY : cv::COLOR_RGBA2RGB);
  }
  if (pixels.channels() % 2 == 1) return levels;
  // A pixel stands out from the background only as far as it is opaque.
  cv::absdiff(levels, cv::Scalar::all(background), levels);
  cv::multiply(levels, repeated_channel(pixels, pixels.channels() - 1, channels), levels,
               1.0 / 255);
  cv::absdiff(levels, cv::Scalar::all(background), levels);
  return levels;
}

}  // namespace

cv::Mat finished(const Raster& raster, int channels) {
  cv::Mat pixels = flattened(as_bytes(raster.pixels), channels, raster.background);
  if (raster.orientation < 2 || raster.orientation > 8) return pixels;
  // Tags 5 to 8 are tags 1 to 4 after rows and columns have changed places.
  if (raster.orientation >= 5) pixels = pixels.t();
  constexpr int kSideways = 1, kBothWays = -1, kUpsideDown = 0;
  constexpr std::array kFlips{kSideways, kBothWays, kUpsideDown};
  if (raster.orientation != 5) cv::flip(pixels, pixels, kFlips.at((raster.orientation - 2) % 4));
  return pixels;
}

}  // namespace eigenface::formats
