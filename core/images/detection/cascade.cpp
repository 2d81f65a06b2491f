#include "core/images/detection/cascade.h"

#include <filesystem>
#include <map>
#include <mutex>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/xobjdetect.hpp>
#else
#include <opencv2/objdetect.hpp>
#endif

#include "core/base/error.h"
#include "core/images/detection/model_file.h"

namespace eigenface::cascade {
namespace {

cv::CascadeClassifier load(const std::string& file_name) {
  const std::string path = model_file(EIGENFACE_CASCADE_FOLDER "/" + file_name).string();
  cv::CascadeClassifier classifier;
  if (!std::filesystem::exists(path) || !classifier.load(path)) {
    throw Error(ErrorKind::NotFound, path, Message::tr("OpenCV's face detector is missing."),
                Message::tr("Install the package opencv-data."));
  }
  return classifier;
}

}  // namespace

std::vector<cv::Rect> detect(const std::string& file_name, const cv::Mat& picture,
                             const Search& search) {
  // A classifier keeps state while it searches, so each search borrows one of its own.
  static std::mutex mutex;
  static std::multimap<std::string, cv::CascadeClassifier> idle;
  std::unique_lock lock(mutex);
  const auto borrowed = idle.extract(file_name);
  lock.unlock();
  cv::CascadeClassifier classifier = borrowed ? borrowed.mapped() : load(file_name);
  std::vector<cv::Rect> faces;
  classifier.detectMultiScale(picture, faces, search.scale_step, search.votes, 0,
                              {search.smallest, search.smallest});
  lock.lock();
  idle.emplace(file_name, classifier);
  return faces;
}

}  // namespace eigenface::cascade
