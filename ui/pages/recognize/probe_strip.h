#pragma once

#include "ui/document/document.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// The project's images in one row, the held-out ones first. It follows the shared selection.
class ProbeStrip : public ThumbnailView {
  Q_OBJECT

 public:
  explicit ProbeStrip(Document& document);
  void show_faces(const std::shared_ptr<const FaceSet>& faces);
  void show_selection();

 private:
  Document& document_;
  std::vector<int> images_;  ///< For each row, its position in the face set.
};

}  // namespace eigenface::ui
