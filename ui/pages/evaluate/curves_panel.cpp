#include "ui/pages/evaluate/curves_panel.h"

#include <QGridLayout>

#include "ui/charts/plot.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

CurvesPanel::CurvesPanel()
    : accuracy_(new Plot), ranks_(new Plot), distances_(new Plot), roc_(new Plot) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 8, 0, 0);
  grid->setSpacing(kGap);
  const auto add = [grid](Plot* plot, const char* name, const QString& title,
                          const QString& meaning) {
    plot->setObjectName(name);
    explain(plot, meaning);
    auto* card = new Card(title, plot);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid->addWidget(card, grid->count() / 2, grid->count() % 2);
    return card;
  };
  add(accuracy_, "accuracy_plot", tr("Accuracy against k"),
      tr("How many test images are named correctly with k components. Drag the line to set k."));
  add(ranks_, "rank_plot", tr("Rank curve"),
      tr("How often the right person is among the r best-ranked people."));
  distances_card_ = add(distances_, "distances_plot", tr("Distances"),
                        tr("From each test image to the nearest training image of the same person "
                           "(genuine), and of each other person (impostor)."));
  add(roc_, "roc_plot", tr("ROC curve"),
      tr("What each threshold on the distance accepts. At the equal error rate, the share of "
         "impostors accepted equals the share of genuine matches rejected."));
  connect(accuracy_, &Plot::marker_moved, this,
          [this](int, double k) { emit components_picked(qRound(k)); });
  connect(accuracy_, &Plot::clicked, this,
          [this](QPointF at) { emit components_picked(qRound(at.x())); });
  show_curves({}, 1);
}

void CurvesPanel::show_curves(const std::vector<Overlay>& overlays, int components) {
  Chart accuracy = EvaluationCharts::accuracy_by_k(overlays, components);
  accuracy.markers.front().draggable = true;
  accuracy_->set_chart(std::move(accuracy));
  ranks_->set_chart(EvaluationCharts::rank_curve(overlays));
  distances_->set_chart(EvaluationCharts::distances(overlays));
  distances_card_->set_note(overlays.size() > 1 ? overlays.front().name : QString());
  roc_->set_chart(EvaluationCharts::roc(overlays));
}

void CurvesPanel::show_components(int components) {
  accuracy_->move_marker(0, components, QString("k = %1").arg(components));
}

}  // namespace eigenface::ui
