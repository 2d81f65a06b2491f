#include "core/features/shape_warp.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/linalg/multiply.h"

namespace eigenface {
namespace {

/// Landmarks are a pixel or two out, so the spline need not pass exactly through them.
constexpr double kSmoothing = 0.05;

/// The spline's terms at a point: r² log r to each landmark, then 1, x and y.
cv::Mat_<double> spline_terms(Point at, std::span<const Point> shape) {
  const double unit = kWarpedEyes.right.x - kWarpedEyes.left.x;
  cv::Mat_<double> terms(1, static_cast<int>(shape.size()) + 3);
  double* term = terms[0];
  for (const Point& landmark : shape) {
    const double r = std::hypot(at.x - landmark.x, at.y - landmark.y) / unit;
    *term++ = r > 0 ? r * r * std::log(r) : 0;
  }
  for (const double affine : {1.0, at.x / unit, at.y / unit}) *term++ = affine;
  return terms;
}

/// The root of the mean squared distance from the centre.
double spread_of(std::span<const Point> points) {
  cv::Scalar mean;
  cv::Scalar deviation;
  const cv::Mat pairs(static_cast<int>(points.size()), 1, CV_64FC2,
                      const_cast<Point*>(points.data()));
  cv::meanStdDev(pairs, mean, deviation);
  return cv::norm(deviation);
}

}  // namespace

ShapeWarp::ShapeWarp(std::span<const Point> shape) : spread_(spread_of(shape)) {
  const int count = static_cast<int>(shape.size());
  cv::Mat_<double> system(count + 3, count + 3, 0.0);
  for (int i = 0; i < count; ++i) {
    spline_terms(shape[i], shape).copyTo(system.row(i));
    system(i, i) = kSmoothing;
  }
  cv::completeSymm(system);

  cv::Mat_<double> terms;
  for (int y = 0; y < kWarpedSize.height; ++y) {
    for (int x = 0; x < kWarpedSize.width; ++x) {
      terms.push_back(spline_terms({x + 0.5, y + 0.5}, shape));
    }
  }
  weights_ = Matrix<float>(terms.rows, count);
  const cv::Mat inverse = system.inv();
  cv::Mat(terms * inverse.colRange(0, count))
      .convertTo(cv::Mat(terms.rows, count, CV_32F, weights_.data()), CV_32F);
}

GreyImage ShapeWarp::operator()(const GreyImage& picture, std::span<const Point> landmarks) const {
  CV_Assert(std::ssize(landmarks) == weights_.columns());
  Matrix<float> places(2, weights_.columns());
  for (int i = 0; i < places.columns(); ++i) {
    // OpenCV puts a pixel's centre on whole numbers, where we put its corner.
    places(0, i) = static_cast<float>(landmarks[i].x - 0.5);
    places(1, i) = static_cast<float>(landmarks[i].y - 0.5);
  }
  Matrix<float> sources = row_products(places, weights_, {.threads = 1});
  const cv::Size size(kWarpedSize.width, kWarpedSize.height);
  // Sampling a large face sparsely would alias, so sample finely and average.
  const int oversampling = std::clamp(cvCeil(spread_of(landmarks) / spread_), 2, 8);
  cv::Mat x;
  cv::Mat y;
  cv::resize(cv::Mat(size, CV_32F, sources.row(0).data()), x, size * oversampling);
  cv::resize(cv::Mat(size, CV_32F, sources.row(1).data()), y, size * oversampling);
  cv::Mat fine;
  cv::remap(view(picture), fine, x, y, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  cv::resize(fine, fine, size, 0, 0, cv::INTER_AREA);
  return to_grey_image(fine);
}

}  // namespace eigenface
