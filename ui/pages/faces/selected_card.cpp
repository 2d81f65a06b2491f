#include "ui/pages/faces/selected_card.h"

#include "core/recognition/preparation.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {

void show_with_size(PictureView& view, const Image& image) {
  view.set_image(to_qimage(image));
  const QString size = QString("\n%1×%2").arg(image.size.width).arg(image.size.height);
  view.set_caption(view.accessibleName() + (image.empty() ? "\n" : size));
}

}  // namespace

SelectedCard::SelectedCard() : Card(tr("Selected")) {
  add({{pictures_, 1}, role_});
  role_->setAlignment(Qt::AlignCenter);
}

void SelectedCard::resizeEvent(QResizeEvent*) {
  pictures_->setDirection(height() > 1.45 * width() ? QBoxLayout::TopToBottom
                                                    : QBoxLayout::LeftToRight);
}

void SelectedCard::refresh(const Document& document) {
  const FaceImage* image = document.selected_image();
  const Model* model = document.model();
  const std::optional<Image> face =
      image && model ? prepare_face(*image, model->recipe) : std::nullopt;
  set_note(image ? QString::fromStdString(image->name) : QString());
  show_with_size(*loaded_, image ? with_any_colour(*image) : Image());
  show_with_size(*prepared_, face.value_or(Image()));
  if (!image) return role_->clear();
  role_->setText(!model            ? tr("There is no model yet.")
                 : !face           ? tr("No face was found, so the model leaves it out.")
                 : image->held_out ? tr("Held out: the model has never seen it.")
                                   : tr("The model was trained on it."));
}

}  // namespace eigenface::ui
