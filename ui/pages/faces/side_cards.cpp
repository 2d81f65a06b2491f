#include "ui/pages/faces/side_cards.h"

#include <QListView>

#include "core/images/planes.h"
#include "core/recognition/preparation.h"
#include "ui/document/text.h"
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

NotesCard::NotesCard() : Card(tr("Notes")) {
  auto* list = named("notes", tr("Notes and skipped files"), new QListView);
  list->setModel(lines_);
  list->setWordWrap(true);
  list->setSpacing(3);
  list->setLayoutMode(QListView::Batched);
  list->setResizeMode(QListView::Adjust);
  list->setVerticalScrollMode(QListView::ScrollPerPixel);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list->setEditTriggers(QListView::NoEditTriggers);
  add({{list, 1}});
}

QString NotesCard::describe(const SkippedFile& file) {
  return tr("Skipped %1: %2").arg(QString::fromStdString(file.path), translated(file.reason));
}

void NotesCard::refresh(const FaceSet& faces, const TrainingSummary& summary) {
  QStringList lines;
  for (const auto* notes : {&faces.notes, &summary.notes}) {
    for (const Message& note : *notes) lines << translated(note);
  }
  for (const auto* files : {&faces.skipped, &summary.skipped}) {
    for (const SkippedFile& file : *files) lines << describe(file);
  }
  const std::size_t skipped = faces.skipped.size() + summary.skipped.size();
  set_note(skipped > 0 ? tr("Files skipped: %L1").arg(skipped) : QString());
  lines_->setStringList(lines);
  setHidden(lines.isEmpty());
}

}  // namespace eigenface::ui
