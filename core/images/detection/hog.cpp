#include "core/images/detection/hog.h"

#include <dlib/image_processing/frontal_face_detector.h>

#include "core/images/detection/dlib_view.h"

namespace eigenface::hog {

std::vector<cv::Rect> detect(const cv::Mat& picture, double least_score) {
  // Unpacking it takes a second. A detector keeps state while it searches, so each has a copy.
  static const dlib::frontal_face_detector unpacked = dlib::get_frontal_face_detector();
  dlib::frontal_face_detector detector = unpacked;
  std::vector<cv::Rect> faces;
  for (const dlib::rectangle& face : detector(DlibView{picture}, least_score)) {
    const double side = static_cast<double>(face.width());
    const int width = cvRound(side / kDlibBoxShare);
    const dlib::dpoint centre = dlib::dcenter(face);
    faces.emplace_back(cvRound(centre.x() - width / 2.0),
                       cvRound(centre.y() - kDlibBoxDrop * side - width / 2.0), width, width);
  }
  return faces;
}

}  // namespace eigenface::hog
