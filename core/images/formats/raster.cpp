#include <array>
#include <opencv2/imgproc.hpp>
#include <span>
#include <utility>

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

}  // namespace

Raster flattened(const cv::Mat& samples, int channels, int orientation) {
  const cv::Mat pixels = as_bytes(samples);
  const int stored = pixels.channels();
  Raster raster{{pixels.cols, pixels.rows}, channels, orientation};
  cv::Mat levels = raster.view();
  if (stored == channels) {
    pixels.copyTo(levels);
  } else if (stored < 3) {
    constexpr std::array kFirstToEach{0, 0, 0, 1, 0, 2};
    cv::mixChannels(&pixels, 1, &levels, 1, kFirstToEach.data(), channels);
  } else {
    cv::cvtColor(pixels, levels, channels == 1 ? cv::COLOR_RGB2GRAY : cv::COLOR_RGBA2RGB);
  }
  if (stored % 2 == 1) return raster;
  for (int y = 0; y < pixels.rows; ++y) {
    const std::uint8_t* row = pixels.ptr(y);
    for (int x = 0; x < pixels.cols; ++x) {
      const int alpha = row[x * stored + stored - 1];
      if (alpha == 255) continue;
      for (std::uint8_t& level : std::span(levels.ptr(y, x), channels))
        level = laid_on(255, level, alpha);
    }
  }
  return raster;
}

Raster upright(Raster stored) {
  if (stored.orientation < 2 || stored.orientation > 8) return stored;
  // Tags 5 to 8 are tags 1 to 4 after rows and columns have changed places.
  if (stored.orientation >= 5) {
    Raster turned{{stored.size.height, stored.size.width}, stored.channels, stored.orientation - 4};
    turned.full_size = {stored.full_size.height, stored.full_size.width};
    cv::transpose(stored.view(), turned.view());
    return upright(std::move(turned));
  }
  constexpr int kSideways = 1, kBothWays = -1, kUpsideDown = 0;
  constexpr std::array kFlips{kSideways, kBothWays, kUpsideDown};
  cv::flip(stored.view(), stored.view(), kFlips.at(stored.orientation - 2));
  return stored;
}

}  // namespace eigenface::formats
