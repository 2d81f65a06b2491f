#include "ui/pages/evaluate/scores_panel.h"

#include "ui/pages/evaluate/score_table_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

ScoresPanel::ScoresPanel()
    : people_(new ScoreTableView("people_scores")),
      folds_(new ScoreTableView("fold_scores")),
      one_fold_(make_paragraph(tr("For a mean and a deviation, choose N folds or more repeats."),
                               TextRole::Muted)) {
  auto* folds = new Card(tr("Each fold"), folds_);
  folds->body()->addWidget(one_fold_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 8, 0, 0);
  row->setSpacing(kGap);
  row->addWidget(new Card(tr("Each person"), people_), 4);
  row->addWidget(folds, 3);
}

void ScoresPanel::set_evaluation(std::shared_ptr<const Evaluation> evaluation) {
  evaluation_ = std::move(evaluation);
  if (isVisible()) fill();
}

void ScoresPanel::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  fill();
}

void ScoresPanel::fill() {
  if (std::exchange(shown_, evaluation_) == evaluation_) return;
  people_->set_table(shown_ ? std::optional(EvaluationTables::people(*shown_)) : std::nullopt);
  folds_->set_table(shown_ ? std::optional(EvaluationTables::folds(*shown_)) : std::nullopt);
  one_fold_->setVisible(!shown_ || shown_->folds.size() < 2);
}

}  // namespace eigenface::ui
