#include "core/live/guided_capture.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "core/images/align.h"
#include "core/images/opencv_view.h"
#include "core/project/heads.h"

namespace eigenface {
namespace {

constexpr Size kLookSize{60, 72};
constexpr double kDarkestFrame = 25;  // In grey levels.
constexpr double kLeastSharpness = 0.095;
constexpr double kCorrelationOfSamePose = 0.97;
constexpr double kSecondsBetweenPictures = 0.7;
constexpr double kSecondsOfPatience = 6;
/// A camera starts dark, and finds its exposure within this time.
constexpr double kSecondsToWarmUp = 3;
constexpr double kPlainlyBrighter = 1.4;

/// In pixels. At 640x480 a face is found from about 80, so there is room to ask for more.
int narrowest_face(Size frame) {
  return std::clamp(std::max(frame.width, frame.height) / 6, 60, 105);
}

/// What keeps this frame from being taken, or nothing.
Message obstacle_in(const GreyImage& frame, std::span<const FaceLocation> faces) {
  if (cv::mean(view(frame))[0] < kDarkestFrame)
    return Message::tr("It is too dark. Uncover the camera, or turn on a light.");
  if (faces.empty()) return Message::tr("No face in view. Come closer, and look at the camera.");
  // Someone far behind does no harm, but with two in front it is unclear who is meant.
  if (faces.size() > 1 && faces[1].box.width > 0.7 * faces[0].box.width) {
    return Message::tr("One person at a time, please.");
  }
  return faces[0].box.width < narrowest_face(frame.size) ? Message::tr("Come closer.") : Message();
}

FaceImage main_head(const GreyImage& frame, std::span<const FaceLocation> faces) {
  std::vector<Box> boxes;
  for (const FaceLocation& face : faces) boxes.push_back(face.box);
  return cut_out_head(make_face_image({}, {}, frame, faces[0]), boxes);
}

/// Blur takes away detail, which the Laplacian measures. Smoothing first keeps it from measuring
/// the noise of a dim camera instead.
double sharpness_of(const cv::Mat& pattern) {
  cv::Mat detail;
  cv::GaussianBlur(pattern, detail, {}, 1);
  cv::Laplacian(detail, detail, CV_32F);
  return cv::norm(detail);
}

Message pose_after(std::size_t taken) {
  const std::array poses = {Message::tr("Look straight at the camera."),
                            Message::tr("Turn your head a little to the left."),
                            Message::tr("Turn your head a little to the right."),
                            Message::tr("Raise or lower your chin a little."),
                            Message::tr("Smile, or say something.")};
  return poses[std::min(taken * poses.size() / GuidedCapture::kPictures, poses.size() - 1)];
}

}  // namespace

GuidedCapture::Look GuidedCapture::look_of(const GreyImage& frame, const FaceLocation& face) {
  const cv::Mat pattern =
      pattern_of(view(align(frame, eyes_of(face), standard_eyes(kLookSize), kLookSize)));
  return {pattern.reshape(1, 1), sharpness_of(pattern), cv::mean(view(frame))[0]};
}

bool GuidedCapture::is_new(const Look& look, std::size_t among) const {
  return std::ranges::all_of(std::span(looks_).first(among), [&](const Look& earlier) {
    return std::inner_product(look.pattern.begin(), look.pattern.end(), earlier.pattern.begin(),
                              0.0) < kCorrelationOfSamePose;
  });
}

void GuidedCapture::consider(const GreyImage& frame, std::span<const FaceLocation> faces,
                             double seconds) {
  if (is_finished()) return;
  const double elapsed = seconds - std::exchange(now_, seconds);
  sees_well_ = false;
  hint_ = obstacle_in(frame, faces);
  if (!hint_.empty()) return;
  Look look = look_of(frame, faces[0]);
  if (look.sharpness < kLeastSharpness) {
    hint_ = Message::tr("The picture is blurred. Move more slowly.");
    return;
  }

  sees_well_ = true;
  if (seconds < kSecondsToWarmUp && !looks_.empty() &&
      look.brightness > kPlainlyBrighter * looks_[0].brightness) {
    pictures_.clear();
    looks_.clear();
  }
  unchanged_for_ += elapsed;
  const bool is_due = looks_.empty() || seconds - taken_at_ >= kSecondsBetweenPictures;
  if (is_due && looks_.size() < kPictures && is_new(look, looks_.size())) {
    pictures_.push_back(main_head(frame, faces));
    looks_.push_back(std::move(look));
    taken_at_ = seconds;
    unchanged_for_ = 0;
  } else if (!is_due && look.sharpness > looks_.back().sharpness &&
             is_new(look, looks_.size() - 1)) {
    pictures_.back() = main_head(frame, faces);
    looks_.back() = std::move(look);
  }
  hint_ = pose_after(pictures_.size());
}

bool GuidedCapture::is_finished() const {
  const bool has_enough =
      pictures_.size() == kPictures && now_ - taken_at_ >= kSecondsBetweenPictures / 2;
  return has_enough || unchanged_for_ > kSecondsOfPatience;
}

}  // namespace eigenface
