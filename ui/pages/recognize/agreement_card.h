#pragma once

#include <QCoreApplication>

#include "ui/document/document.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

class PictureView;

/// The probe beside its nearest picture, both as the patches see them, lit where they agree.
class AgreementCard : public Card {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::AgreementCard)

 public:
  explicit AgreementCard(Document& document);

  /// The result must be of the document's present gallery. Null clears the card.
  void show_agreement(const Recognition* result);

 private:
  Document& document_;
  PictureView* probe_;
  PictureView* nearest_;
  Task comparing_;
};

}  // namespace eigenface::ui
