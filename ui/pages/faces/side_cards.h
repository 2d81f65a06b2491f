#pragma once

#include <QStringListModel>

#include "ui/document/document.h"
#include "ui/widgets/card.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// The selected image as it was loaded, and as the model sees it.
class SelectedCard : public Card {
  Q_OBJECT

 public:
  SelectedCard();
  void refresh(const Document& document);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  PictureView* loaded_ = named("loaded", new PictureView(tr("As loaded")));
  PictureView* prepared_ = named("prepared", new PictureView(tr("For the model")));
  QBoxLayout* pictures_ = make_row({{loaded_, 1}, {prepared_, 1}});
  QLabel* role_ = named("role", make_paragraph({}, TextRole::Muted));
};

/// What loading and training had to say, and the files that they left out. Hidden if nothing.
class NotesCard : public Card {
  Q_OBJECT

 public:
  NotesCard();
  static QString describe(const SkippedFile& file);
  void refresh(const FaceSet& faces, const TrainingSummary& summary);

 private:
  QStringListModel* lines_ = new QStringListModel(this);
};

}  // namespace eigenface::ui
