#pragma once

#include <memory>
#include <vector>

#include "ui/pages/faces/face_edits.h"
#include "ui/widgets/card.h"

class QAction;
class QComboBox;

namespace eigenface::ui {

class ThumbnailView;

/// The grid of one person's images or of everyone's, with what can be done to the chosen ones.
class ImagesCard : public Card {
  Q_OBJECT

 public:
  explicit ImagesCard(Document& document);

  /// `images` are positions in the document's edited project.
  void show_images(const QString& title, std::vector<int> images);
  void show_selection();

 signals:
  void pictures_requested();
  void removed(int count);

 private:
  void add_actions();
  void fill();
  void pick(int row);
  void enable_actions();
  void move_chosen();
  std::vector<int> chosen() const;
  bool chosen_are_held_out() const;

  Document& document_;
  FaceEdits edits_;
  std::vector<int> images_;
  ThumbnailView* grid_;
  QComboBox* look_;
  QList<QAction*> choice_actions_;
};

}  // namespace eigenface::ui
