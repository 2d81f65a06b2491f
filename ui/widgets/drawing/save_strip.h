#pragma once

#include <QCoreApplication>
#include <functional>
#include <vector>

#include "ui/widgets/drawing/contact_sheet.h"
#include "ui/widgets/drawing/save_figure.h"

namespace eigenface::ui {

class Card;
struct Thumbnails;

/// Saving a whole grid or strip of pictures, with its labels.
class SaveStrip {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::SaveStrip)

 public:
  /// The text of the action.
  static QString action_text() { return tr("Save all, with labels…"); }
  /// The rows that are given, or all if there are none, up to `kMostPictures`.
  static void use_thumbnails(QWidget* view, const Thumbnails& thumbnails, std::vector<int> rows,
                             UseDrawing use);
  /// The choice of files in the dialog.
  static QString filter(bool with_numbers);
};

/// Gives a card's menu an entry that saves these pictures in a row, under the card's title. By
/// default they are its visible `PictureView`s, with their captions.
void offer_save_strip(Card* card,
                      const std::function<std::vector<CaptionedPicture>()>& pictures = {});

}  // namespace eigenface::ui
