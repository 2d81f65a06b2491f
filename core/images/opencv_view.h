#pragma once

// Lets OpenCV work on our images in place. Heavy: include it from source files only.

#include <opencv2/core.hpp>

#include "core/images/image.h"

namespace eigenface {

/// Shares the pixels. `cv::Mat` has no read-only form, so only read from the view of a const image.
inline cv::Mat view(const Image& image) {
  return {image.size.height, image.size.width, CV_8UC1,
          const_cast<std::uint8_t*>(image.pixels.data())};
}

/// Copies one channel of any depth, rounding and clipping to bytes.
inline GreyImage to_grey_image(const cv::Mat& channel) {
  GreyImage image({channel.cols, channel.rows});
  cv::Mat target = view(image);
  channel.convertTo(target, CV_8U);
  return image;
}

/// The levels less their mean, as floats.
inline cv::Mat less_own_mean(const cv::Mat& picture) {
  cv::Mat levels;
  picture.convertTo(levels, CV_32F, 1, -cv::mean(picture)[0]);
  return levels;
}

/// The same at length 1, so that the product of two is their correlation. Zero for a flat picture.
inline cv::Mat pattern_of(const cv::Mat& picture) {
  cv::Mat pattern = less_own_mean(picture);
  cv::normalize(pattern, pattern);
  return pattern;
}

}  // namespace eigenface
