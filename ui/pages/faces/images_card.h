#pragma once

#include <QComboBox>
#include <vector>

#include "ui/document/document.h"
#include "ui/widgets/card.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// The grid of one person's images or of everyone's, with what can be done to the chosen ones.
class ImagesCard : public Card {
  Q_OBJECT

 public:
  explicit ImagesCard(Document& document);

  /// `images` are positions in the document's edited project.
  void show_images(const QString& title, const std::vector<int>& images);
  void show_selection();

 signals:
  void pictures_requested();
  void removed(const QString& what_happened);

 private:
  void fill();
  void enable_actions();
  std::vector<int> chosen() const;
  void move_chosen();
  void hold_out_chosen();
  void remove_chosen();

  Document& document_;
  std::vector<int> images_;
  ThumbnailView* grid_ = named("images", new ThumbnailView(tr("Images")));
  QComboBox* look_ = named("image_look", tr("Show the images"), new QComboBox);
  QList<QAction*> choice_actions_;
};

}  // namespace eigenface::ui
