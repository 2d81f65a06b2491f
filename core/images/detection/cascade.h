#pragma once

#include <opencv2/core.hpp>
#include <string>
#include <vector>

/// OpenCV's Haar cascades, for any thread.
namespace eigenface::cascade {

struct Search {
  int smallest = 24;  ///< Face width in pixels.
  double scale_step = 1.1;
  int votes = 3;  ///< Overlapping detections needed.
};

std::vector<cv::Rect> detect(const std::string& file_name, const cv::Mat& picture,
                             const Search& search);

}  // namespace eigenface::cascade
