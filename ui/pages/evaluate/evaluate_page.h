#pragma once

#include "ui/pages/evaluate/comparison.h"
#include "ui/pages/evaluate/figure_export.h"
#include "ui/widgets/page.h"

class QTabWidget;

namespace eigenface::ui {

class Banner;
class CurvesPanel;
class GridPanel;
class MistakesPanel;
class ProtocolCard;
class ScoresPanel;

/// How well the recipe names images that it was not trained on, and how other recipes do.
class EvaluatePage : public Page {
  Q_OBJECT

 public:
  explicit EvaluatePage(Document& document);

  void set_protocol(const Protocol& protocol, const QString& test_source = {});
  QList<QAction*> file_actions() override { return file_actions_; }

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  void keep_through_languages();
  void add_file_actions();
  void export_to(const Destinations& destinations);

  EvaluationSetup setup() const;
  /// The document's, with k as the slider shows it.
  RecipeOptions recipe() const;
  /// What stops the chosen protocol from running, and what to do about it.
  QString obstacle() const;
  void set_setup();
  void show_results();
  void show_notes();
  void select(const FaceImage& image);

  Comparison comparison_;
  FigureExport export_;
  ProtocolCard* protocol_;
  Banner* notes_;
  QTabWidget* tabs_;
  CurvesPanel* curves_;
  MistakesPanel* mistakes_;
  ScoresPanel* scores_;
  GridPanel* grid_;
  QList<QAction*> file_actions_;
  QString obstacle_;
  std::vector<std::shared_ptr<const Evaluation>> plotted_;
};

}  // namespace eigenface::ui
