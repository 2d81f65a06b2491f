#pragma once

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

}  // namespace eigenface::ui
