#pragma once

#include <memory>
#include <mutex>
#include <opencv2/core.hpp>
#include <string>
#include <vector>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/xobjdetect.hpp>
#else
#include <opencv2/objdetect.hpp>
#endif

namespace eigenface {

/// One of OpenCV's Haar cascades, for any thread. A classifier keeps state while it searches, so
/// each search borrows one of its own.
class Cascade {
 public:
  struct Search {
    int smallest = 24;  ///< Face width in pixels.
    double scale_step = 1.1;
    int votes = 3;  ///< Overlapping detections needed.
  };

  explicit Cascade(const std::string& file_name);
  std::vector<cv::Rect> detect(const cv::Mat& picture, const Search& search);

 private:
  std::unique_ptr<cv::CascadeClassifier> borrow();

  std::string path_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<cv::CascadeClassifier>> idle_;
};

}  // namespace eigenface
