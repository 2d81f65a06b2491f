#pragma once

#include <QTabWidget>
#include <memory>
#include <optional>

#include "ui/pages/evaluate/experiment_panel.h"
#include "ui/pages/evaluate/mistakes_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

/// How well the recipe names images that it was not trained on, and how that changes with a
/// setting.
class EvaluatePage : public Page {
  Q_OBJECT

 public:
  explicit EvaluatePage(Document& document);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  void lay_out();
  void run();
  void show_result(std::shared_ptr<const Evaluation> result);
  void fill_tab();

  QLabel* score_ = named("score", make_label({}, TextRole::Title));
  QLabel* tally_ = named("tally", make_paragraph({}, TextRole::Muted));
  Banner* notes_ = named("evaluation_notes", new Banner);
  QTabWidget* tabs_ = named("evaluation_tabs", new QTabWidget);
  Plot* accuracy_ = named("accuracy_plot", new Plot);
  Plot* ranks_ = named("rank_plot", new Plot);
  Plot* distances_ = named("distances_plot", new Plot);
  Plot* roc_ = named("roc_plot", new Plot);
  MistakesPanel* mistakes_ = new MistakesPanel;
  ScoreTableView* people_ = new ScoreTableView("people_scores");
  ScoreTableView* folds_ = new ScoreTableView("fold_scores");
  ExperimentPanel* experiment_ = new ExperimentPanel(document());
  /// What is tested, without a model. A drag of k only changes `options_`, and copies no faces.
  std::shared_ptr<const Project> tested_;
  RecipeOptions options_;
  std::optional<QString> obstacle_;
  std::shared_ptr<const Evaluation> result_;
  /// It waits long enough that a dragged slider starts one run, not many.
  Task testing_{document().tasks(), std::chrono::milliseconds(150)};
};

}  // namespace eigenface::ui
