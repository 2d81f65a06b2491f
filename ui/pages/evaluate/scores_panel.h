#pragma once

#include <QWidget>
#include <memory>

#include "core/evaluation/evaluation.h"

class QLabel;

namespace eigenface::ui {

class ScoreTableView;

/// Precision, recall and F1 for each person, and the accuracy of each fold.
class ScoresPanel : public QWidget {
  Q_OBJECT

 public:
  ScoresPanel();

  /// Null shows nothing.
  void set_evaluation(std::shared_ptr<const Evaluation> evaluation);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void fill();

  std::shared_ptr<const Evaluation> evaluation_;
  std::shared_ptr<const Evaluation> shown_;
  ScoreTableView* people_;
  ScoreTableView* folds_;
  QLabel* one_fold_;
};

}  // namespace eigenface::ui
