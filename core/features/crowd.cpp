#include "core/features/crowd.h"

#include <opencv2/core.hpp>

namespace eigenface {

std::vector<float> without_crowd(std::span<const float> histograms, const Crowd& crowd) {
  std::vector<float> face(histograms.begin(), histograms.end());
  cv::Mat rest = cv::Mat(face).reshape(1, 1);
  rest -= cv::Mat(crowd.mean).reshape(1, 1);
  const cv::Mat components(crowd.components.rows(), crowd.components.columns(), CV_8S,
                           const_cast<std::int8_t*>(crowd.components.data()));
  cv::Mat component;
  for (int i = 0; i < components.rows; ++i) {
    components.row(i).convertTo(component, CV_32F, crowd.steps[i]);
    cv::scaleAdd(component, (crowd.kept[i] - 1) * component.dot(rest), rest, rest);
  }
  cv::normalize(rest, rest);
  return face;
}

}  // namespace eigenface
