#include "core/images/detection/cascade.h"

#include <filesystem>

#include "core/base/error.h"
#include "core/images/detection/model_file.h"

namespace eigenface {

Cascade::Cascade(const std::string& file_name)
    : path_(model_file(EIGENFACE_CASCADE_FOLDER "/" + file_name).string()) {}

std::vector<cv::Rect> Cascade::detect(const cv::Mat& picture, const Search& search) {
  std::unique_ptr<cv::CascadeClassifier> classifier = borrow();
  std::vector<cv::Rect> faces;
  classifier->detectMultiScale(picture, faces, search.scale_step, search.votes, 0,
                               {search.smallest, search.smallest});
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(classifier));
  return faces;
}

std::unique_ptr<cv::CascadeClassifier> Cascade::borrow() {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    auto classifier = std::move(idle_.back());
    idle_.pop_back();
    return classifier;
  }
  auto classifier = std::make_unique<cv::CascadeClassifier>();
  if (!std::filesystem::exists(path_) || !classifier->load(path_)) {
    throw Error(ErrorKind::NotFound, path_, Message::tr("OpenCV's face detector is missing."),
                Message::tr("Install the package opencv-data."));
  }
  return classifier;
}

}  // namespace eigenface
