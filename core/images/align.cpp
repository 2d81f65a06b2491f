#include "core/images/align.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"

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

/// Bilinear sampling at `motion` of each pixel, in 32nds of a pixel. OpenCV's warpAffine rounds
/// differently from version to version, and a saved project must give the same faces everywhere.
Image sampled(const Image& picture, const cv::Matx23d& motion, Size size) {
  CV_Assert(picture.size.area() > 0 && std::ssize(picture.pixels) >= picture.size.area());
  constexpr int kSteps = 32;
  const auto fine = [](double place) { return std::llrint(place * kSteps * kSteps); };
  std::vector<std::array<long long, 2>> along(size.width);
  for (int x = 0; x < size.width; ++x) along[x] = {fine(motion(0, 0) * x), fine(motion(1, 0) * x)};
  // The nearer of the two pixels around a place, the further one, and the share of the further.
  const auto around = [](long long place, int length) {
    const long long steps =
        std::clamp<long long>((place + kSteps / 2) / kSteps, 0, (length - 1LL) * kSteps);
    const auto first = static_cast<int>(steps / kSteps);
    return std::array{first, std::min(first + 1, length - 1), static_cast<int>(steps % kSteps)};
  };
  Image result(size);
  for (int y = 0; y < size.height; ++y) {
    const long long start_x = fine(motion(0, 1) * y + motion(0, 2));
    const long long start_y = fine(motion(1, 1) * y + motion(1, 2));
    for (int x = 0; x < size.width; ++x) {
      const auto [left, right, across] = around(start_x + along[x][0], picture.size.width);
      const auto [top, bottom, down] = around(start_y + along[x][1], picture.size.height);
      const int upper = picture.at(left, top) * (kSteps - across) + picture.at(right, top) * across;
      const int lower =
          picture.at(left, bottom) * (kSteps - across) + picture.at(right, bottom) * across;
      result.at(x, y) =
          (upper * (kSteps - down) + lower * down + kSteps * kSteps / 2) / (kSteps * kSteps);
    }
  }
  return result;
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

Image align(const Image& picture, const Eyes& from, const Eyes& to, Size size) {
  const Complex gap = as_complex(from.right) - as_complex(from.left);
  const Complex turn = gap / (as_complex(to.right) - as_complex(to.left));
  const Complex shift = as_complex(from.left) - turn * as_complex(to.left);

  // Sampling a large face sparsely would alias, so sample finely and average.
  const int oversampling = std::clamp(static_cast<int>(std::ceil(std::abs(turn))), 1, 8);
  const cv::Matx23d motion = as_matrix(turn / static_cast<double>(oversampling), shift);
  return each_plane(picture, [&](const Image& plane) {
    const Image fine =
        sampled(plane, motion, {size.width * oversampling, size.height * oversampling});
    Image face(size);
    cv::Mat target = view(face);
    cv::resize(view(fine), target, target.size(), 0, 0, cv::INTER_AREA);
    return face;
  });
}

}  // namespace eigenface
