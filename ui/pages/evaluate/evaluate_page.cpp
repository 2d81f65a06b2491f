#include "ui/pages/evaluate/evaluate_page.h"

#include <algorithm>

#include "core/project/split.h"
#include "ui/document/text.h"
#include "ui/figures/scores/evaluation_charts.h"
#include "ui/figures/scores/evaluation_words.h"
#include "ui/figures/scores/table_figure.h"
#include "ui/widgets/split_card.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Whether they differ in k at most.
bool is_same_test(const Project& first, const Project& second) {
  const auto same = [](const FaceImage& a, const FaceImage& b) {
    return a.original == b.original && a.colour == b.colour && a.person == b.person &&
           a.held_out == b.held_out && a.location == b.location;
  };
  RecipeOptions at_other_k = first.options;
  at_other_k.components = second.options.components;
  at_other_k.variance = second.options.variance;
  return at_other_k == second.options && first.protocol == second.protocol &&
         std::ranges::equal(first.faces.images, second.faces.images, same);
}

QWidget* side_by_side(Card* first, Card* second) {
  return make_panel(make_row({{squeezable(first), 1}, {squeezable(second), 1}}, kGap));
}

}  // namespace

EvaluatePage::EvaluatePage(Document& document) : Page(document, "evaluate", tr("Evaluate")) {
  lay_out();
  connect(tabs_, &QTabWidget::currentChanged, this, &EvaluatePage::fill_tab);
  connect(accuracy_, &Plot::count_picked, &document, &Document::set_components);
  connect(mistakes_, &MistakesPanel::face_picked, &document, &Document::select_same);
  testing_.on_failure = [this](const QString& explanation) {
    notes_->show_notice(Tone::Error, explanation);
  };
  testing_.on_stopped = [this] {
    show_result({});
    if (!notes_->text().isEmpty()) return;
    notes_->show_notice(Tone::Info, tr("The test was cancelled."));
    notes_->add_action("run", tr("Run"), [this] { run(); });
  };
  keep(
      Kept::AtOnce, [this] { return experiment_->non_faces(); },
      [this](const QString& folder) { experiment_->set_non_faces(folder); });
  keep(
      Kept::WithTheFaces, [this] { return experiment_->result(); },
      [this](const std::shared_ptr<const Sweep>& sweep) { experiment_->show_result(sweep); });
  keep_controls({"evaluation_tabs", "along", "along_values", "across", "across_values"});
}

void EvaluatePage::lay_out() {
  auto* accuracy = new Card(tr("Accuracy against k"), accuracy_);
  accuracy->set_note(tr("drag the line to choose k"));
  tabs_->addTab(squeezable(accuracy), tr("Accuracy"));
  tabs_->addTab(mistakes_, tr("Mistakes"));
  tabs_->addTab(
      side_by_side(new Card(tr("Each person"), people_), new Card(tr("Each fold"), folds_)),
      tr("Scores"));
  tabs_->addTab(
      side_by_side(new Card(tr("Distances"), distances_), new Card(tr("ROC curve"), roc_)),
      tr("Thresholds"));
  tabs_->addTab(experiment_, tr("Experiment"));
  notes_->set_closable(false);

  auto* score = new Card(tr("Accuracy"));
  score->add({explain(score_, tr("The share of test images that are named correctly.")), tally_});
  Card* ranks = squeezable(new Card(tr("Rank curve"), ranks_));
  QLayout* cards =
      make_column({score, new SplitCard(document()), {ranks, 1}, {experiment_->form(), 1}}, kGap);
  QWidget* left = squeezable(make_panel(cards));
  left->setMinimumWidth(290);
  content()->setLayout(make_row({{left, 1}, {make_column({{tabs_, 1}, notes_}), 3}}, kGap));
  experiment_->form()->hide();
}

std::optional<EmptyState> EvaluatePage::empty_state() {
  if (auto empty = Page::empty_state()) return empty;
  const Project& project = document().project();
  if (project.imported) {
    return EmptyState{tr("An imported model cannot be evaluated"),
                      tr("A fair test trains afresh without its test images, and this model came "
                         "without the images it was trained on. Open those to evaluate them.")};
  }
  if (std::ranges::all_of(project.faces.images, &std::string::empty, &FaceImage::person)) {
    return EmptyState{tr("Evaluation needs names"), *EvaluationWords::obstacle(project.faces),
                      tr("Go to Faces"), [this] { emit page_requested("faces"); }};
  }
  return {};
}

void EvaluatePage::refresh(Changes changes) {
  // The score is of the split and the recipe before.
  if (document().is_training()) score_->setEnabled(false);
  if (!(changes & (Change::Faces | Change::Components))) return;
  const Project& project = document().project();
  const bool only_k = tested_ && is_same_test(*tested_, project);
  if (only_k && options_ == project.options) return score_->setEnabled(!testing_.is_running());
  options_ = project.options;
  if (!only_k) {
    show_result({});
    tested_ = std::make_shared<const Project>(
        Project{.faces = project.faces, .options = options_, .protocol = project.protocol});
    obstacle_ = EvaluationWords::obstacle(project.faces);
  }
  if (!only_k || !experiment_->varies_k()) experiment_->clear();
  if (!accuracy_->chart().markers.empty())
    accuracy_->move_marker(0, document().components(),
                           QString("k = %1").arg(document().components()));
  run();
}

void EvaluatePage::run() {
  testing_.cancel();
  notes_->hide();
  if (obstacle_) return notes_->show_notice(Tone::Info, *obstacle_);
  score_->setEnabled(false);
  if (result_) {
    tally_->setText(
        tr("That was at k = %1. Testing again with the new k…").arg(result_->recipe.components));
  } else {
    score_->setText(tr("Testing…"));
  }
  testing_.start(
      tr("Evaluating"),
      [project = tested_, options = options_, finder = document().finder()](const Job& job) {
        return std::make_shared<const Evaluation>(
            evaluate(project->faces, protocol_of(*project), options, *finder, job));
      },
      [this](std::shared_ptr<const Evaluation> result) { show_result(std::move(result)); });
}

void EvaluatePage::show_result(std::shared_ptr<const Evaluation> result) {
  result_ = std::move(result);
  score_->setEnabled(true);
  score_->setText(result_ ? EvaluationWords::score(*result_) : tr("No score"));
  tally_->setText(result_ ? EvaluationWords::tally(*result_) : QString());
  if (result_ && result_->folds.size() > 1 && result_->recipe.components > 0 &&
      result_->recipe.components != document().components())
    tally_->setText(tally_->text() + ' ' +
                    tr("Each fold finds its k from its own training images."));
  accuracy_->set_chart(result_ ? EvaluationCharts::accuracy_by_k(*result_) : Chart());
  ranks_->set_chart(result_ ? EvaluationCharts::rank_curve(*result_) : Chart());
  distances_->set_chart(result_ ? EvaluationCharts::distances(*result_) : Chart());
  roc_->set_chart(result_ ? EvaluationCharts::roc(*result_) : Chart());
  mistakes_->set_evaluation(result_);
  fill_tab();
  if (!result_ || result_->notes.empty()) return;
  // The last ones are about the test itself, so they matter most.
  const QStringList notes = translated(result_->notes);
  notes_->show_notes(Tone::Warning, {notes.rbegin(), notes.rend()});
}

void EvaluatePage::fill_tab() {
  // The experiment has scores of its own, and its form needs the room.
  const bool experiments = tabs_->currentWidget() == experiment_;
  experiment_->form()->setVisible(experiments);
  score_->parentWidget()->setHidden(experiments);
  ranks_->parentWidget()->setHidden(experiments);
  // With thousands of people or folds the tables are slow to fill.
  const bool shows_tables = result_ && tabs_->currentWidget()->isAncestorOf(people_);
  for (const auto& [view, make] : {std::pair{people_, &people_table}, {folds_, &folds_table}}) {
    view->set_table(shows_tables ? std::optional(table_figure(make(*result_),
                                                              EvaluationWords::credit(*result_)))
                                 : std::nullopt);
  }
}

}  // namespace eigenface::ui
