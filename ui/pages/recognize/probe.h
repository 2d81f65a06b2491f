#pragma once

#include "ui/document/document.h"

namespace eigenface::ui {

constexpr int kPeopleListed = 30;

/// A still picture to recognise.
struct Probe : OutsidePicture {
  bool is_taken_whole = false;  ///< One of the model's own cropped faces.
  /// The faces that were found or corrected earlier. If there are none, they are searched for.
  std::vector<FaceLocation> places{};
};

/// The document's outside picture, or else its selected image. Without either it has no image.
Probe probe_of(const Document& document);

struct Findings {
  std::vector<Recognition> faces;  ///< Never empty.
  int chosen = 0;
  /// The project's image with the same pixels, if the chosen face is the one that it is about.
  std::optional<FaceImage> twin{};

  std::vector<FaceLocation> places() const;
};

/// May search for faces, so keep it off the window's thread.
Findings examine(const Probe& probe, const Recognizer& recognizer, const FaceSet& faces);

}  // namespace eigenface::ui
