// OpenCV's EigenFaceRecognizer, which also projects every training image.

#include <opencv2/core.hpp>
#include <opencv2/face/facerec.hpp>

#include "tests/benchmarks/training/trial.h"

int main(int argc, char** argv) {
  eigenface::benchmark::Trial trial(argc, argv);
  cv::setNumThreads(trial.threads);
  const int count = trial.samples.rows();
  std::vector<cv::Mat> images;
  for (int r = 0; r < count; ++r) {
    images.emplace_back(1, trial.samples.columns(), CV_8U, trial.samples.row(r).data());
  }
  const std::vector<int> labels(count);
  eigenface::benchmark::fit_on_request(trial, [&] {
    const auto recognizer = cv::face::EigenFaceRecognizer::create(trial.components);
    recognizer->train(images, labels);
    // OpenCV divides by N.
    const cv::Mat values = recognizer->getEigenValues() * (count / (count - 1.0));
    return std::vector<double>(values.begin<double>(), values.end<double>());
  });
}
