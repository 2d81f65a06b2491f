#pragma once

#include <memory>
#include <mutex>
#include <opencv2/core.hpp>
#include <vector>

namespace eigenface {

/// dlib's detector of faces by their histograms of oriented gradients, for any thread. It is slower
/// than a cascade, but also finds dark, turned and tilted faces.
class HogDetector {
 public:
  /// It sees no face much narrower than this many pixels.
  static constexpr int kWindow = 80;

  HogDetector();
  ~HogDetector();

  /// Boxes as a cascade would draw them.
  std::vector<cv::Rect> detect(const cv::Mat& picture);

 private:
  struct Scanner;

  std::once_flag loaded_;
  std::unique_ptr<const Scanner> scanner_;
};

}  // namespace eigenface
