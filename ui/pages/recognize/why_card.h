#pragma once

#include "ui/document/document.h"
#include "ui/pages/recognize/score_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// The way from a picture to its verdict: the face at each step, and each person's score.
class WhyCard : public Card {
  Q_OBJECT

 public:
  explicit WhyCard(Document& document);

  /// Leaves out the face as found and as aligned, which all models share.
  void start_at_comparison();
  /// Quick enough for every frame.
  void show_steps(const Recognition& result);
  void show_scores(const Recognition& result, const Judge& judge);
  void show_nothing();

 private:
  void show_likeness(Likeness likeness, const QString& person);

  PictureView* found_ = named("found", new PictureView(tr("As found")));
  PictureView* aligned_ = named("aligned", new PictureView(tr("As aligned")));
  PictureView* compared_ = named("compared", new PictureView(tr("As compared")));
  PictureView* nearest_ = named("nearest", new PictureView(tr("Nearest")));
  QLabel* scale_end_ = make_label({}, TextRole::Muted);
  QWidget* scale_ = named("agreement_scale", new QWidget);
  QLabel* measure_ = named("measure", make_label({}, TextRole::Heading));
  ScoreList* scores_ = new ScoreList;
  Task comparing_;
};

}  // namespace eigenface::ui
