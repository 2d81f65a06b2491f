#include "ui/pages/recognize/decision_card.h"

#include <QGridLayout>

#include "core/recognition/comparison.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "ui/document/text.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

DecisionCard::DecisionCard() {
  constexpr int kPeopleShown = 4;
  auto* grid = new QGridLayout;
  for (int place = 1; place <= kPeopleShown; ++place) {
    people_.push_back(
        named(QString("decision_%1").arg(place), new PictureView(tr("Place %1").arg(place))));
    grid->addWidget(people_.back(), (place - 1) / 2, (place - 1) % 2);
  }
  people_.front()->set_highlighted(true);
  add({{grid, 1}, rule_});
  hide();
}

void DecisionCard::show_decision(const Recognition& result, const Judge& judge) {
  setVisible(judge.recognizer && judge.model().recipe.classifier != Recipe().classifier);
  if (isHidden()) return;
  const Model& model = judge.model();
  const ClassifierChoice choice = parse_classifier(model.recipe.classifier);
  set_title(translated(choice.label()));
  rule_->setText(translated(choice.rule()));
  for (std::size_t place = 0; place < people_.size(); ++place) {
    const bool is_filled = place < result.evidence.size();
    people_[place]->setVisible(is_filled);
    if (!is_filled) continue;
    const Evidence& evidence = result.evidence[place];
    QString line = translated(choice.kind.evidence.with(score_text(evidence.score)));
    if (evidence.margin) line += '\n' + tr("margin %1").arg(*evidence.margin, 0, 'f', 2);
    people_[place]->set_image(
        evidence.likeness.empty()
            ? judge.face_of(evidence.nearest, model.recipe.light)
            : levels_image(reconstruct(*model.basis,
                                       std::span(evidence.likeness).first(model.recipe.span())),
                           model.recipe.size));
    people_[place]->set_caption(QString::fromStdString(evidence.person).simplified() + '\n' + line);
  }
}

}  // namespace eigenface::ui
