#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/job.h"
#include "core/images/image.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Finds faces, and their eyes with dlib's landmark model where that file is installed. The models
/// load on first use, once for the whole program. Any thread may call it.
class FaceFinder {
 public:
  enum class Effort {
    Thorough,  ///< For stills: also small, dim, tilted and tightly cropped faces.
    Quick,     ///< For video frames.
    MainFace,  ///< Like `Thorough`, but once it has a face it does not look for small ones.
  };

  /// Uses the file that `EIGENFACE_LANDMARKS` names, or else the system's copy.
  FaceFinder();
  explicit FaceFinder(std::filesystem::path landmark_file)
      : landmark_file_(std::move(landmark_file)) {}

  /// The main face first: the largest, favouring the centre.
  std::vector<FaceLocation> find(const GreyImage& picture, Effort effort = Effort::Thorough) const;

  /// The same for a photo that needs some quarter turns clockwise to be upright. The locations are
  /// in the photo as it lies, and their eyes say which way up the faces are.
  std::vector<FaceLocation> find_turned(const GreyImage& picture, int quarter_turns) const;

  /// The same without the eyes, and so without loading the landmark model.
  std::vector<Box> find_boxes(const GreyImage& picture, Effort effort = Effort::Thorough) const;

  /// The eyes of the face in `box`; none without the landmark file.
  std::optional<Eyes> find_eyes(const GreyImage& picture, const Box& box) const;
  /// The 68 points of dlib's model on the face at `location`; none without the landmark file.
  std::vector<Point> find_landmarks(const GreyImage& picture, const FaceLocation& location) const;
  bool can_find_eyes() const;
  /// Loads the landmark model now, in a way that can be stopped, where first use cannot.
  void load_landmarks(const Job& job) const;

 private:
  std::filesystem::path landmark_file_;
};

}  // namespace eigenface
#pragma GCC visibility pop
