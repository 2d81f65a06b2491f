#include "core/live/guided_capture.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "core/images/align.h"
#include "core/images/opencv_view.h"
#include "core/live/cutout.h"

namespace eigenface {
namespace {

constexpr Size kLookSize{60, 72};
constexpr int kNarrowestFace = 60;    // In pixels.
constexpr double kDarkestFrame = 25;  // In grey levels.
constexpr double kLeastSharpness = 0.16;
constexpr double kCorrelationOfSamePose = 0.97;
constexpr double kSecondsBetweenPictures = 0.7;
constexpr double kSecondsOfPatience = 6;

/// What keeps this frame from being taken, or nothing.
Message obstacle_in(const GreyImage& frame, std::span<const FaceLocation> faces) {
  if (faces.empty()) {
    return cv::mean(view(frame))[0] < kDarkestFrame
               ? Message::tr("It is too dark. Uncover the camera, or turn on a light.")
               : Message::tr("No face in view. Look at the camera.");
  }
  // Someone far behind does no harm, but with two in front it is unclear who is meant.
  if (faces.size() > 1 && faces[1].box.width > 0.7 * faces[0].box.width) {
    return Message::tr("One person at a time, please.");
  }
  return faces[0].box.width < kNarrowestFace ? Message::tr("Come closer.") : Message();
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
  const GreyImage aligned = align(frame, eyes_of(face), standard_eyes(kLookSize), kLookSize);
  cv::Mat pattern;
  view(aligned).convertTo(pattern, CV_32F, 1, -cv::mean(view(aligned))[0]);
  cv::normalize(pattern, pattern);
  // Blur takes away fine detail, which the Laplacian measures, and leaves the contrast.
  cv::Mat detail;
  cv::Laplacian(pattern, detail, CV_32F);
  return {{pattern.begin<float>(), pattern.end<float>()}, cv::norm(detail)};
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
  unchanged_for_ += elapsed;
  const bool is_due = looks_.empty() || seconds - taken_at_ >= kSecondsBetweenPictures;
  if (is_due && looks_.size() < kPictures && is_new(look, looks_.size())) {
    pictures_.push_back(cut_out(frame, faces, 0));
    looks_.push_back(std::move(look));
    taken_at_ = seconds;
    unchanged_for_ = 0;
  } else if (!is_due && look.sharpness > looks_.back().sharpness &&
             is_new(look, looks_.size() - 1)) {
    pictures_.back() = cut_out(frame, faces, 0);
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
