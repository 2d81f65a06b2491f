#include "core/images/face_finder.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <mutex>
#include <opencv2/imgproc.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/xobjdetect.hpp>
#else
#include <opencv2/objdetect.hpp>
#endif

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform/process.h"
#include "core/images/detection/hog.h"
#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

constexpr const char* kSearcher = "haarcascade_frontalface_alt2.xml";
constexpr const char* kChecker = "haarcascade_frontalface_default.xml";

/// The copy of a model that was packaged with the program, or else the one that the build found.
std::filesystem::path model_file(const std::filesystem::path& found_by_build) {
  const std::filesystem::path packaged =
      program_path().parent_path() / EIGENFACE_PACKAGED_MODELS / found_by_build.filename();
  return is_file(packaged) ? packaged : found_by_build;
}

cv::CascadeClassifier load_cascade(const std::string& file_name) {
  const std::string path = model_file(EIGENFACE_CASCADE_FOLDER "/" + file_name).string();
  cv::CascadeClassifier classifier;
  if (!std::filesystem::exists(path) || !classifier.load(path)) {
    throw Error(ErrorKind::NotFound, path, Message::tr("OpenCV's face detector is missing."),
                Message::tr("Install the package opencv-data."));
  }
  return classifier;
}

struct CascadeSearch {
  int smallest = 24;  ///< Face width in pixels.
  double scale_step = 1.1;
  int votes = 3;  ///< Overlapping detections needed.
};

/// By one of OpenCV's Haar cascades, on any thread.
std::vector<cv::Rect> run_cascade(const std::string& file_name, const cv::Mat& picture,
                                  const CascadeSearch& search) {
  // A classifier keeps state while it searches, so each search borrows one of its own.
  static std::mutex mutex;
  static std::multimap<std::string, cv::CascadeClassifier> idle;
  std::unique_lock lock(mutex);
  const auto borrowed = idle.extract(file_name);
  lock.unlock();
  cv::CascadeClassifier classifier = borrowed ? borrowed.mapped() : load_cascade(file_name);
  std::vector<cv::Rect> faces;
  classifier.detectMultiScale(picture, faces, search.scale_step, search.votes, 0,
                              {search.smallest, search.smallest});
  lock.lock();
  idle.emplace(file_name, classifier);
  return faces;
}

/// The picture at the size that the cascade searches, with a border so that a face which touches
/// the edges still fits its window.
struct SearchPicture {
  cv::Mat pixels;
  double scale = 1;
  int border = 0;

  SearchPicture(const GreyImage& picture, double longest_side, double border_share)
      : scale(std::min(2.0, longest_side / std::max(picture.size.width, picture.size.height))) {
    const cv::Size size(std::max(1, cvRound(picture.size.width * scale)),
                        std::max(1, cvRound(picture.size.height * scale)));
    cv::resize(view(picture), pixels, size, 0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    border = cvRound(border_share * std::min(size.width, size.height));
    cv::copyMakeBorder(pixels, pixels, border, border, border, border, cv::BORDER_REPLICATE);
  }

  Box to_picture(const cv::Rect& face) const {
    return {cvRound((face.x - border) / scale), cvRound((face.y - border) / scale),
            cvRound(face.width / scale), cvRound(face.height / scale)};
  }
};

/// Width counts in full at the centre, and by half in a corner.
double prominence(const Box& box, Size size) {
  const Point centre = box.centre();
  const double off_centre = std::hypot(centre.x - size.width / 2.0, centre.y - size.height / 2.0);
  return box.width * (1 - off_centre / std::hypot(size.width, size.height));
}

bool holds(const Box& box, Point point) {
  return cv::Rect2d(box.x, box.y, box.width, box.height).contains(cv::Point2d(point.x, point.y));
}

/// Orders the boxes, and drops those that lie on a more prominent face.
std::vector<Box> main_first(std::vector<Box> boxes, Size size) {
  std::ranges::sort(boxes, std::greater{}, [&](const Box& box) {
    return std::tuple(prominence(box, size), box.x, box.y);
  });
  std::vector<Box> kept;
  for (const Box& box : boxes) {
    const auto covers = [&](const Box& other) { return holds(other, box.centre()); };
    if (std::ranges::none_of(kept, covers)) kept.push_back(box);
  }
  return kept;
}

/// A dark or turned face that fills the picture. So small a search has few places to go wrong, and
/// can take a faint sign for a face.
std::vector<Box> faint_close_up(const GreyImage& picture) {
  constexpr double kFaintScore = -0.5;
  const SearchPicture searched(picture, 2 * hog::kWindow, 0.15);
  const std::vector<cv::Rect> faces = hog::detect(searched.pixels, kFaintScore);
  if (faces.empty()) return {};
  return {searched.to_picture(faces.front())};
}

std::filesystem::path default_landmark_file() {
  const char* chosen = std::getenv("EIGENFACE_LANDMARKS");
  return chosen ? chosen : model_file(EIGENFACE_LANDMARK_FILE);
}

/// Bookshelves and leaves fool one cascade at one scale, but seldom a second one looking closely.
bool confirms(const GreyImage& picture, const Box& box) {
  constexpr int kSide = 72;
  constexpr int kFace = 44;
  const double step = static_cast<double>(box.width) / kFace;
  const Point centre = box.centre();
  const cv::Rect around(cvRound(centre.x - step * kSide / 2), cvRound(centre.y - step * kSide / 2),
                        cvRound(step * kSide), cvRound(step * kSide));
  const cv::Rect inside = around & cv::Rect(0, 0, picture.size.width, picture.size.height);
  if (inside.empty()) return false;
  cv::Mat patch;
  cv::copyMakeBorder(view(picture)(inside), patch, inside.y - around.y,
                     around.br().y - inside.br().y, inside.x - around.x,
                     around.br().x - inside.br().x, cv::BORDER_REPLICATE);
  cv::resize(patch, patch, {kSide, kSide}, 0, 0, cv::INTER_AREA);
  cv::normalize(patch, patch, 0, 255, cv::NORM_MINMAX);
  return !run_cascade(kChecker, patch, {.smallest = 34, .scale_step = 1.07, .votes = 4}).empty();
}

std::vector<Box> confirmed_faces(const GreyImage& picture, const SearchPicture& searched,
                                 const CascadeSearch& settings) {
  std::vector<Box> boxes;
  for (const cv::Rect& face : run_cascade(kSearcher, searched.pixels, settings)) {
    const Box box = searched.to_picture(face);
    if (confirms(picture, box)) boxes.push_back(box);
  }
  return main_first(std::move(boxes), picture.size);
}

/// Small faces take most of a search's time, and a large one gets the same box without them.
std::vector<Box> search_for_large_faces(const GreyImage& picture, const SearchPicture& searched) {
  const int smallest = std::min(searched.pixels.rows, searched.pixels.cols) / 4;
  std::vector<Box> boxes = confirmed_faces(picture, searched, {.smallest = smallest});
  if (!boxes.empty() && boxes[0].width * searched.scale < 1.5 * smallest) boxes.clear();
  return boxes;
}

std::vector<Box> search_by_cascades(const GreyImage& picture, FaceFinder::Effort effort) {
  const int side = std::max(picture.size.width, picture.size.height);
  std::vector<Box> boxes;
  // A small picture is most likely one cropped face, which a far shorter search finds.
  if (side <= 256) boxes = confirmed_faces(picture, {picture, 56, 0.15}, {.votes = 2});
  if (!boxes.empty()) return boxes;
  const SearchPicture searched(picture, side > 1000 ? 640.0 : 400.0, 0);
  if (effort == FaceFinder::Effort::MainFace) boxes = search_for_large_faces(picture, searched);
  if (boxes.empty()) boxes = confirmed_faces(picture, searched, {});
  if (!boxes.empty()) return boxes;
  // A dim face, or one that fills the picture.
  SearchPicture brightened(picture, 240, 0.25);
  cv::createCLAHE(4, {4, 4})->apply(brightened.pixels, brightened.pixels);
  return confirmed_faces(picture, brightened, {.smallest = 30, .scale_step = 1.07, .votes = 3});
}

/// Adds the faces that `boxes` lacks.
void search_by_gradients(const SearchPicture& searched, std::vector<Box>& boxes) {
  for (const cv::Rect& face : hog::detect(searched.pixels)) {
    const Box box = searched.to_picture(face);
    const auto is_same = [&](const Box& known) {
      return holds(known, box.centre()) && holds(box, known.centre());
    };
    if (std::ranges::none_of(boxes, is_same)) boxes.push_back(box);
  }
}

/// Looks ever closer, for as long as the faces so far suggest that there are smaller ones.
void search_for_small_faces(const GreyImage& picture, std::vector<Box>& boxes) {
  double scale = 0;
  for (const double side : {1024, 2400}) {
    const auto is_small = [&](const Box& box) { return box.width * scale < 2 * hog::kWindow; };
    if (!boxes.empty() && std::ranges::none_of(boxes, is_small)) return;
    const SearchPicture searched(picture, side, 0.04);
    if (1.3 * std::exchange(scale, searched.scale) < searched.scale) {
      search_by_gradients(searched, boxes);
    }
  }
}

}  // namespace

FaceFinder::FaceFinder() : FaceFinder(default_landmark_file()) {}

std::vector<Box> FaceFinder::find_boxes(const GreyImage& picture, Effort effort) const {
  if (effort == Effort::Quick) {
    std::vector<Box> boxes = confirmed_faces(picture, {picture, 240, 0},
                                             {.smallest = 28, .scale_step = 1.15, .votes = 2});
    if (boxes.empty()) search_by_gradients({picture, 320, 0}, boxes);
    return main_first(std::move(boxes), picture.size);
  }
  const auto [width, height] = picture.size;
  std::vector<Box> boxes = search_by_cascades(picture, effort);
  if (boxes.empty() || !holds(boxes[0], {width / 2.0, height / 2.0})) {
    search_by_gradients({picture, 320, 0.15}, boxes);
  }
  const auto fills_picture = [&](const Box& box) { return 2 * box.width > picture.size.width; };
  if (boxes.empty() || (effort == Effort::Thorough && std::ranges::none_of(boxes, fills_picture))) {
    search_for_small_faces(picture, boxes);
  }
  return boxes.empty() ? faint_close_up(picture) : main_first(std::move(boxes), picture.size);
}

std::vector<FaceLocation> FaceFinder::find(const GreyImage& picture, Effort effort) const {
  std::vector<FaceLocation> faces;
  for (const Box& box : find_boxes(picture, effort))
    faces.push_back({box, find_eyes(picture, box)});
  return faces;
}

}  // namespace eigenface
