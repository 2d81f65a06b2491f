#pragma once

#include "core/project/enrolment.h"
#include "core/recognition/recognizer.h"

namespace eigenface::ui {

/// A picture that waits to be enrolled.
struct Shot {
  std::string name;  ///< Of its file; empty for a frame.
  std::shared_ptr<const GreyImage> picture;
  std::vector<FaceLocation> faces{};
  int chosen = 0;
  bool is_cropped = false;  ///< Already a face like those of a model of cropped faces.
  std::shared_ptr<const ColourImage> colour{};  ///< Only for a model in colour.
  int sitting = 0;          ///< Which guided capture took it, if one did, counting from 1.
  std::string taken_for{};  ///< Whom else the last check took it for.

  bool is_usable() const { return is_cropped || !faces.empty(); }
  /// The chosen face, aligned, or else the whole picture.
  Image thumbnail() const;
};

/// Finds the faces of a picture that comes from outside. Its location, if it has one, is the chosen
/// face. `recognizer` is null without a model.
Shot make_shot(const FaceImage& picture, const FaceFinder& finder, const Recognizer* recognizer);

/// The chosen head of each usable shot, in a folder named after the person. Their sittings are
/// numbered after those in `enrolled`.
std::vector<FaceImage> images_of(const std::vector<Shot>& shots, const std::string& person,
                                 const FaceSet& enrolled);

}  // namespace eigenface::ui
