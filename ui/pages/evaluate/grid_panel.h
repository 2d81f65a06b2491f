#pragma once

#include <QWidget>
#include <memory>

#include "core/evaluation/grid.h"
#include "ui/pages/evaluate/comparison.h"

class QLabel;
class QPushButton;

namespace eigenface::ui {

class Card;
class GridChoice;
class Plot;
class ScoreTableView;

/// Scores many values of k and ways of matching in one run, as a chart and a table.
class GridPanel : public QWidget {
  Q_OBJECT

 public:
  explicit GridPanel(Document& document);

  /// Drops a result that was for another setup or recipe. Nothing runs without a setup.
  void set_setup(std::shared_ptr<const EvaluationSetup> setup, RecipeOptions options);

  GridChoice& choice() const { return *choice_; }
  const std::shared_ptr<const Grid>& result() const { return result_; }
  void set_result(std::shared_ptr<const Grid> result);

 private:
  void run();

  Document& document_;
  Task task_;
  std::shared_ptr<const EvaluationSetup> setup_;
  RecipeOptions options_;
  std::shared_ptr<const Grid> result_;
  GridChoice* choice_;
  QPushButton* run_;
  QLabel* status_;
  Plot* plot_;
  ScoreTableView* table_;
  Card* table_card_;
};

}  // namespace eigenface::ui
