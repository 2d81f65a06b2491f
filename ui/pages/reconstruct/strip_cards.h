#pragma once

#include <vector>

#include "core/reconstruction/reconstruction.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing/contact_sheet.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// A row of pictures, each with its sign and the first line of its caption. It is saved with all.
class StripCard : public Card {
 public:
  /// `name` and a number make the object name of each of its `places`.
  StripCard(const QString& title, const QString& name, int places);

  PictureView* view(int place) const { return views_[place]; }
  /// The pictures before `first` are only for the saved strip.
  void show_strip(std::vector<CaptionedPicture> strip, std::size_t first = 0);

 private:
  std::vector<CaptionedPicture> strip_;
  std::vector<QLabel*> signs_;
  std::vector<PictureView*> views_;
};

/// mean + z₁w₁ + z₂w₂ + ... = reconstruction, in pictures.
class SumCard : public StripCard {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::SumCard)

 public:
  SumCard();
  void show_sum(const Basis& basis, Size size, const Reconstruction& rebuilt);
};

}  // namespace eigenface::ui
