#pragma once

#include <dlib/image_processing/generic_image.h>

#include <opencv2/core.hpp>

namespace eigenface {

// dlib's models learned from boxes that are smaller and lower than a cascade's.
inline constexpr double kDlibBoxShare = 0.9;
inline constexpr double kDlibBoxDrop = 0.07;

/// Grey pixels as dlib's functions take them. dlib's own `cv_image` needs a type that OpenCV 5
/// lacks.
struct DlibView {
  cv::Mat pixels;
};

inline long num_rows(const DlibView& image) { return image.pixels.rows; }
inline long num_columns(const DlibView& image) { return image.pixels.cols; }
inline long width_step(const DlibView& image) { return static_cast<long>(image.pixels.step); }
inline const void* image_data(const DlibView& image) { return image.pixels.data; }

}  // namespace eigenface

namespace dlib {

template <>
struct image_traits<eigenface::DlibView> {
  using pixel_type = unsigned char;  // NOLINT(readability-identifier-naming)
};

}  // namespace dlib
