#pragma once

#include "ui/pages/evaluate/comparison.h"
#include "ui/widgets/card.h"

class QPushButton;
class QTreeWidget;

namespace eigenface::ui {

/// The score of the document's recipe, and the recipes to compare it with.
class ResultCard : public Card {
  Q_OBJECT

 public:
  explicit ResultCard(Comparison& comparison);

 signals:
  void adopted(const eigenface::RecipeOptions& options);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void refresh();
  void show_score();
  void show_entry(int index);
  void show_best();

  Comparison& comparison_;
  QLabel* score_;
  QLabel* tally_;
  QPushButton* run_;
  QPushButton* keep_;
  QTreeWidget* recipes_;
  QPushButton* compare_;
  QPushButton* adopt_;
  QLabel* caveat_;
  Qt::CheckState pressed_state_ = Qt::PartiallyChecked;  ///< Of the row being clicked, if any.
};

}  // namespace eigenface::ui
