#pragma once

#include <QVariantAnimation>

#include "core/evaluation/error_curves.h"
#include "core/evaluation/reconstruction_groups.h"
#include "ui/charts/plot.h"
#include "ui/pages/reconstruct/comparison_card.h"
#include "ui/pages/reconstruct/strip_cards.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

/// The selected face or the outside picture, rebuilt from k eigenfaces.
class ReconstructPage : public Page {
  Q_OBJECT

 public:
  explicit ReconstructPage(Document& document);

  bool shows_picture() const override { return true; }

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;
  void hideEvent(QHideEvent* /*event*/) override { play_->setChecked(false); }

 private:
  static constexpr int kGrowthSteps = 10;

  void lay_out();
  void add_face_buttons();
  void choose_picture();
  void fetch_face();
  void analyse();
  void draw_errors();
  /// The rest of the page for so many eigenfaces, dropped ones included.
  void show_span(int span);

  QPushButton* play_ = make_button("play_build_up", tr("Build up"), "play");
  QPushButton* wants_sum_ = make_button("show_sum", tr("Show the sum"));
  ComparisonCard* comparison_ = new ComparisonCard(play_, wants_sum_);
  Plot* plot_ = named("error_plot", new Plot);
  QLabel* storage_ = named("storage", make_paragraph({}, TextRole::Muted));
  StripCard* growth_ = new StripCard(tr("Growing k"), "growth_", kGrowthSteps);
  SumCard* sum_ = new SumCard;

  Model model_;  ///< As last shown: the document's may change while the page is hidden.
  FramedPicture clean_;
  Image face_;               ///< With its damage.
  Projections projected_;    ///< Of that face alone.
  std::vector<int> counts_;  ///< Of the growing k.
  ErrorCurves curves_;
  std::vector<double> own_curve_;
  QVariantAnimation build_up_{this};
  Task measuring_{document().tasks()};
  Task finding_{document().tasks()};
  Task repairing_{document().tasks()};
};

}  // namespace eigenface::ui
