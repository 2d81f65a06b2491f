#pragma once

#include <QComboBox>

#include "ui/charts/plot.h"
#include "ui/pages/eigenfaces/swing_card.h"
#include "ui/widgets/images.h"
#include "ui/widgets/page.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// The mean face, the eigenfaces and any Fisherfaces, and how the variance is spread over them.
class EigenfacesPage : public Page {
  Q_OBJECT

 public:
  explicit EigenfacesPage(Document& document);

 protected:
  void refresh(Changes changes) override;

 private:
  void lay_out();
  ColourMap colour_map() const { return static_cast<ColourMap>(map_->currentIndex()); }
  void show_eigenfaces();
  void show_fisherfaces();
  void show_cut_off();
  void pick_eigenface(int component);
  void pick_fisherface(int axis);

  PictureView* mean_ = named("mean_face", tr("Mean face"), new PictureView);
  ThumbnailView* eigenfaces_ = named("eigenface_grid", new ThumbnailView(tr("Eigenfaces")));
  ThumbnailView* fisherfaces_ = named("fisherface_grid", new ThumbnailView(tr("Fisherfaces")));
  QComboBox* map_ = named("colour_map", tr("Colours"), new QComboBox);
  SwingCard* swing_ = new SwingCard;
  Plot* spectrum_ = named("spectrum", new Plot);
  Plot* cumulative_ = named("cumulative", new Plot);
  Card* mean_card_ = new Card(tr("Mean face"), mean_);
  Card* eigenfaces_card_ = new Card(tr("Eigenfaces"), eigenfaces_);
  Card* fisherfaces_card_ = new Card(tr("Fisherfaces"), fisherfaces_);
  int component_ = 0;
  Recipe recipe_;  ///< As last shown.
};

}  // namespace eigenface::ui
