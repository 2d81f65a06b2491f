#include "ui/pages/recognize/probe_strip.h"

#include <algorithm>
#include <numeric>

#include "core/recognition/preparation.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

ProbeStrip::ProbeStrip(Document& document)
    : ThumbnailView(tr("Faces to try")), document_(document) {
  setFixedHeight(118);
  set_single_row();
  connect(this, &ThumbnailView::picked, this, [this](int row) { document_.select(images_[row]); });
}

void ProbeStrip::show_faces(const std::shared_ptr<const FaceSet>& faces) {
  images_.resize(faces->size());
  std::iota(images_.begin(), images_.end(), 0);
  std::stable_partition(images_.begin(), images_.end(),
                        [&](int i) { return faces->images[i].held_out; });
  Recipe unlit = document_.model()->recipe;
  unlit.light = Light::None;
  const auto picture = [faces, order = images_, unlit](int row) {
    const FaceImage& image = faces->images[order[row]];
    return to_qimage(prepare_face(image, unlit).value_or(*image.original));
  };
  const auto text = [faces, order = images_](int row) {
    const FaceImage& image = faces->images[order[row]];
    const QString name = QString::fromStdString(image.name);
    return ThumbnailText{image.person.empty() ? name : QString::fromStdString(image.person), name,
                         image.held_out ? tr("held out") : QString()};
  };
  // Square tiles leave room for a name under a narrow face.
  set_thumbnails({faces->size(), picture, text, {1, 1}});
  setVisible(faces->size() > 0);
}

void ProbeStrip::show_selection() {
  const auto row = std::ranges::find(images_, document_.selection());
  set_current_row(
      document_.picture() || row == images_.end() ? -1 : static_cast<int>(row - images_.begin()));
}

}  // namespace eigenface::ui
