#include "core/images/align.h"

#include <algorithm>
#include <complex>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

using Complex = std::complex<double>;

Complex as_complex(Point point) { return {point.x, point.y}; }

/// Multiplying by a complex number turns and scales, so z -> turn * z + shift is the whole motion.
cv::Matx23d as_matrix(Complex turn, Complex shift) {
  // OpenCV puts a pixel's centre on whole numbers, where we put its corner.
  shift += (turn - 1.0) * Complex(0.5, 0.5);
  return {turn.real(), -turn.imag(), shift.real(), turn.imag(), turn.real(), shift.imag()};
}

constexpr int kFirstOfLeftEye = 36;
constexpr int kFirstOfRightEye = 42;
constexpr int kPointsAroundEye = 6;

Point eye_centre(std::span<const Point> points, int first) {
  Point sum;
  for (const Point& point : points.subspan(first, kPointsAroundEye)) {
    sum = {sum.x + point.x, sum.y + point.y};
  }
  return {sum.x / kPointsAroundEye, sum.y / kPointsAroundEye};
}

}  // namespace

Eyes eyes_among(std::span<const Point> points) {
  return {eye_centre(points, kFirstOfLeftEye), eye_centre(points, kFirstOfRightEye)};
}

Eyes eyes_of(const FaceLocation& location) {
  if (location.eyes) return *location.eyes;
  const Box& box = location.box;
  const double y = box.y + 0.39 * box.height;
  return {{box.x + 0.31 * box.width, y}, {box.x + 0.69 * box.width, y}};
}

Eyes standard_eyes(Size size) {
  // The face fills a frame of 5 by 6; any other shape shows more around it.
  const double frame_width = std::min<double>(size.width, size.height * 5.0 / 6);
  const double half_gap = 0.22 * frame_width;
  const double y = size.height / 2.0 - 0.17 * frame_width;
  return {{size.width / 2.0 - half_gap, y}, {size.width / 2.0 + half_gap, y}};
}

Point carried(Point point, const Eyes& from, const Eyes& to) {
  const Complex turn = (as_complex(to.right) - as_complex(to.left)) /
                       (as_complex(from.right) - as_complex(from.left));
  const Complex place = as_complex(to.left) + turn * (as_complex(point) - as_complex(from.left));
  return {place.real(), place.imag()};
}

GreyImage align(const GreyImage& picture, const Eyes& from, const Eyes& to, Size size) {
  const Complex gap = as_complex(from.right) - as_complex(from.left);
  const Complex turn = gap / (as_complex(to.right) - as_complex(to.left));
  const Complex shift = as_complex(from.left) - turn * as_complex(to.left);

  // Sampling a large face sparsely would alias, so sample finely and average.
  const int oversampling = std::clamp(static_cast<int>(std::ceil(std::abs(turn))), 1, 8);
  cv::Mat fine;
  cv::warpAffine(view(picture), fine, as_matrix(turn / static_cast<double>(oversampling), shift),
                 {size.width * oversampling, size.height * oversampling},
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  GreyImage face(size);
  cv::Mat target = view(face);
  cv::resize(fine, target, target.size(), 0, 0, cv::INTER_AREA);
  return face;
}

}  // namespace eigenface
