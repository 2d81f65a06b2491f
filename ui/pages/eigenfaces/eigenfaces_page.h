#pragma once

#include "ui/widgets/images.h"
#include "ui/widgets/page.h"

class QComboBox;

namespace eigenface::ui {

class Card;
class PictureView;
class Plot;
class SwingCard;
class ThumbnailView;

/// The mean face, the eigenfaces and any Fisherfaces, and how the variance is spread over them.
class EigenfacesPage : public Page {
  Q_OBJECT

 public:
  explicit EigenfacesPage(Document& document);

 protected:
  void refresh(Changes changes) override;

 private:
  void lay_out();
  ColourMap colour_map() const;
  void show_eigenfaces();
  void show_fisherfaces();
  void show_cut_off();
  void pick_eigenface(int component);
  void pick_fisherface(int axis);

  PictureView* mean_;
  ThumbnailView* eigenfaces_;
  ThumbnailView* fisherfaces_;
  QComboBox* map_;
  SwingCard* swing_;
  Plot* spectrum_;
  Plot* cumulative_;
  Card* mean_card_;
  Card* eigenfaces_card_;
  Card* fisherfaces_card_;
  int component_ = 0;
  Recipe recipe_;  ///< As last shown.
};

}  // namespace eigenface::ui
