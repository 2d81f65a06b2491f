#include "core/images/transform.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"

namespace eigenface {
namespace {

/// Planes lie one below the other.
template <typename T>
cv::Mat view_levels(std::span<const T> levels, Size size) {
  const int planes = std::ssize(levels) == size.area() ? 1 : kColourPlanes;
  CV_Assert(std::ssize(levels) == planes * size.area());
  return {planes * size.height, size.width, cv::DataType<T>::type, const_cast<T*>(levels.data())};
}

Image to_bytes(const cv::Mat& planes, Size size) {
  Image image = to_grey_image(planes);
  image.size = size;
  return image;
}

int rounded(double value) { return static_cast<int>(std::lround(value)); }

cv::Mat view_colours(const ColourImage& image) {
  return {image.size.height, image.size.width, CV_8UC3,
          const_cast<std::uint8_t*>(image.pixels.data())};
}

void scale_to_cover(const cv::Mat& source, cv::Mat target) {
  const double scale = std::max(static_cast<double>(target.cols) / source.cols,
                                static_cast<double>(target.rows) / source.rows);
  const int width = std::clamp(rounded(target.cols / scale), 1, source.cols);
  const int height = std::clamp(rounded(target.rows / scale), 1, source.rows);
  const cv::Rect middle((source.cols - width) / 2, (source.rows - height) / 2, width, height);
  cv::resize(source(middle), target, target.size(), 0, 0,
             scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
}

}  // namespace

Image cover(const Image& image, Size size) {
  if (image.size == size) return image;
  return each_plane(image, [size](const Image& plane) {
    Image result(size);
    scale_to_cover(view(plane), view(result));
    return result;
  });
}

ColourImage cover(const ColourImage& image, Size size) {
  if (image.size == size) return image;
  ColourImage result{size, std::vector<std::uint8_t>(3 * size.area())};
  scale_to_cover(view_colours(image), view_colours(result));
  return result;
}

bool has_colour(const ColourImage& image) {
  const std::vector<std::uint8_t>& bytes = image.pixels;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    if (bytes[i] != bytes[i + 1] || bytes[i] != bytes[i + 2]) return true;
  }
  return false;
}

Size reduced_size(Size size, std::int64_t max_pixels) {
  if (size.area() <= max_pixels) return size;
  const double scale = std::sqrt(static_cast<double>(max_pixels) / size.area());
  const auto side = [&](int length) {
    return static_cast<int>(std::clamp<std::int64_t>(length * scale + 1e-9, 1, max_pixels));
  };
  return {side(size.width), side(size.height)};
}

Image mirrored(const Image& image) {
  return each_plane(image, [](const Image& plane) {
    Image result(plane.size);
    cv::flip(view(plane), view(result), 1);
    return result;
  });
}

Image moved(const Image& image, Point shift, double degrees, double scale) {
  const double x = (image.size.width - 1) / 2.0, y = (image.size.height - 1) / 2.0;
  const double angle = degrees * (CV_PI / 180);
  const double c = std::cos(angle) * scale, s = std::sin(angle) * scale;
  // About the centre. OpenCV 5 moved its own function for this to another library.
  const cv::Matx23d motion(c, s, (1 - c) * x - s * y + shift.x,  //
                           -s, c, s * x + (1 - c) * y + shift.y);
  return each_plane(image, [&motion](const Image& plane) {
    Image result(plane.size);
    cv::Mat target = view(result);
    cv::warpAffine(view(plane), target, motion, target.size(), cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);
    return result;
  });
}

FaceLocation scaled(const FaceLocation& location, double factor) {
  const Box& box = location.box;
  FaceLocation result{{rounded(box.x * factor), rounded(box.y * factor),
                       rounded(box.width * factor), rounded(box.height * factor)}};
  if (const auto& eyes = location.eyes) {
    result.eyes = Eyes{{eyes->left.x * factor, eyes->left.y * factor},
                       {eyes->right.x * factor, eyes->right.y * factor}};
  }
  return result;
}

Image to_image(std::span<const float> levels, Size size) {
  return to_bytes(view_levels(levels, size), size);
}

Image to_image(std::span<const double> levels, Size size) {
  return to_bytes(view_levels(levels, size), size);
}

Image to_signed_image(std::span<const float> values, Size size) {
  const cv::Mat signed_values = view_levels(values, size);
  const double largest = cv::norm(signed_values, cv::NORM_INF);
  return to_bytes(signed_values * (largest > 0 ? 127.5 / largest : 0) + 127.5, size);
}

Image montage(std::span<const Image> tiles, int columns) {
  constexpr int kGap = 4;
  if (tiles.empty()) return {};
  const int count = static_cast<int>(tiles.size());
  columns = std::clamp(columns, 1, count);
  const int rows = (count + columns - 1) / columns;
  const auto [width, height] = tiles[0].size;
  const Size whole{columns * (width + kGap) - kGap, rows * (height + kGap) - kGap};
  const int planes = plane_count(tiles[0]);
  Image result({whole.width, planes * whole.height}, 255);
  for (int i = 0; i < count; ++i) {
    const cv::Rect place(i % columns * (width + kGap), i / columns * (height + kGap), width,
                         height);
    const cv::Mat tile = view_levels<std::uint8_t>(tiles[i].pixels, tiles[i].size);
    for (int plane = 0; plane < planes; ++plane) {
      tile.rowRange(plane * height, (plane + 1) * height)
          .copyTo(view(result)(place + cv::Point(0, plane * whole.height)));
    }
  }
  result.size = whole;
  return result;
}

}  // namespace eigenface
