#pragma once

#include <span>
#include <vector>

#include "core/base/message.h"
#include "core/images/face_set.h"

namespace eigenface {

/// Takes sharp, varied pictures of one person from successive frames, and says what to do next.
class GuidedCapture {
 public:
  static constexpr int kPictures = 10;

  /// `faces` are those in the frame, the main one first.
  void consider(const GreyImage& frame, std::span<const FaceLocation> faces, double seconds);

  /// Heads only, never whole frames. The last may still give way to a sharper one like it.
  const std::vector<FaceImage>& pictures() const { return pictures_; }
  /// The time of the last frame that it considered.
  double seconds() const { return now_; }
  const Message& hint() const { return hint_; }
  /// Whether the last frame was good enough to take.
  bool sees_well() const { return sees_well_; }
  /// It has enough pictures, or the person has shown nothing new for some seconds.
  bool is_finished() const;

 private:
  struct Look {
    std::vector<float> pattern;  ///< The aligned face, centred and of unit length.
    double sharpness = 0;
    double brightness = 0;  ///< Of the whole frame.
  };

  static Look look_of(const GreyImage& frame, const FaceLocation& face);
  bool is_new(const Look& look, std::size_t among) const;

  std::vector<FaceImage> pictures_;
  std::vector<Look> looks_;
  Message hint_;
  bool sees_well_ = false;
  double now_ = 0;
  double taken_at_ = 0;
  double unchanged_for_ = 0;  ///< Counts only the time with a good face in view.
};

}  // namespace eigenface
