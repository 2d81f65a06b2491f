#include "core/images/detection/hog.h"

#include <dlib/image_processing/frontal_face_detector.h>

#include "core/images/detection/dlib_view.h"
#include "core/images/detection/landmarks.h"

namespace eigenface {

struct HogDetector::Scanner {
  dlib::frontal_face_detector detector = dlib::get_frontal_face_detector();
};

HogDetector::HogDetector() = default;
HogDetector::~HogDetector() = default;

std::vector<cv::Rect> HogDetector::detect(const cv::Mat& picture) {
  std::call_once(loaded_, [this] { scanner_ = std::make_unique<Scanner>(); });
  // A detector keeps state while it searches, so each search has a copy.
  dlib::frontal_face_detector detector = scanner_->detector;
  std::vector<cv::Rect> faces;
  for (const dlib::rectangle& face : detector(DlibView{picture})) {
    const double side = static_cast<double>(face.width());
    const int width = cvRound(side / kDlibBoxShare);
    const dlib::dpoint centre = dlib::dcenter(face);
    faces.emplace_back(cvRound(centre.x() - width / 2.0),
                       cvRound(centre.y() - kDlibBoxDrop * side - width / 2.0), width, width);
  }
  return faces;
}

}  // namespace eigenface
