#include "ui/pages/evaluate/mistakes_panel.h"

#include "core/evaluation/scores.h"
#include "ui/figures/scores/trial_pictures.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

MistakesPanel::MistakesPanel() {
  list_->set_tile_width(150);
  list_card_->add_to_header(on_click(all_, this, &MistakesPanel::list_mistakes));
  list_card_->add({{make_row({probe_, nearest_}), 4}, {list_, 5}});
  auto* matrix = new Card(tr("Confusion matrix"), confusion_);
  matrix->set_note(tr("Click a cell to see its faces"));
  QToolButton* square =
      make_tool_button("save_square", tr("Save as a square CSV table with names…"), "save");
  matrix->add_to_header(on_click(square, this, &MistakesPanel::save_square));
  setLayout(make_row({{matrix, 3}, {list_card_, 2}}, kGap));

  connect(confusion_, &ConfusionView::picked, this, [this](const Confusion::Cell& cell) {
    list(cell.trials, confusion_->confusion()->describe(cell));
    all_->show();
    pick_face(&Trial::probe);
  });
  connect(list_, &ThumbnailView::picked, this, [this](int picked) {
    show_trial(picked);
    pick_face(&Trial::probe);
  });
  connect(probe_, &PictureView::clicked, this, [this] { pick_face(&Trial::probe); });
  connect(nearest_, &PictureView::clicked, this, [this] { pick_face(&Trial::nearest); });
  list_mistakes();
}

void MistakesPanel::set_evaluation(std::shared_ptr<const Evaluation> evaluation) {
  if (evaluation == evaluation_) return;
  evaluation_ = std::move(evaluation);
  confusion_->set_confusion(evaluation_ ? std::optional(Confusion(*evaluation_)) : std::nullopt);
  list_mistakes();
}

void MistakesPanel::save_square() {
  if (evaluation_)
    Dialogs::save_table(this, "confusion_matrix", square_confusion_sheet(*evaluation_));
}

void MistakesPanel::list_mistakes() {
  confusion_->clear_pick();
  all_->hide();
  if (!evaluation_) return list({}, tr("Mistakes"));
  const std::vector<Trial> mistakes = TrialPictures(*evaluation_).mistakes();
  list(mistakes,
       mistakes.empty() ? tr("No mistakes") : tr("Mistaken pairs: %1").arg(mistakes.size()));
}

void MistakesPanel::list(std::vector<Trial> trials, const QString& title) {
  trials_ = std::move(trials);
  list_card_->set_title(
      fontMetrics().elidedText(title, Qt::ElideMiddle, 13 * fontMetrics().height()));
  if (trials_.empty()) {
    list_->set_thumbnails({});
    return show_trial(-1);
  }
  const auto image = [evaluation = evaluation_, listed = trials_](int row) {
    return TrialPictures(*evaluation).pair(listed[row]);
  };
  const auto text = [evaluation = evaluation_, listed = trials_](int row) {
    const QStringList caption = TrialPictures(*evaluation).caption(listed[row]);
    return ThumbnailText{caption[0], caption[1]};
  };
  list_->set_thumbnails(
      {static_cast<int>(trials_.size()), image, text, TrialPictures(*evaluation_).pair_size()});
  list_->set_current_row(0);
  show_trial(0);
}

void MistakesPanel::show_trial(int row) {
  const auto show_side = [&](PictureView* view, int Trial::*side, const QString& role,
                             const QString& sentence) {
    const int image = row < 0 ? -1 : trials_[row].*side;
    view->set_placeholder(row < 0 ? tr("Pick a cell") : tr("No face was found in the test image"));
    if (image < 0) {
      view->set_image({});
      return view->set_caption(role + '\n');
    }
    const FaceImage& face = evaluation_->faces.images[image];
    view->set_image(TrialPictures(*evaluation_).face(image));
    view->set_caption(sentence.arg(QString::fromStdString(face.person)) + '\n' +
                      QString::fromStdString(face.name));
  };
  show_side(probe_, &Trial::probe, tr("Test image"), tr("Test: %1"));
  show_side(nearest_, &Trial::nearest, tr("Nearest"), tr("Nearest: %1"));
}

void MistakesPanel::pick_face(int Trial::*side) {
  const int row = list_->current_row();
  if (row >= 0 && trials_[row].*side >= 0)
    emit face_picked(evaluation_->faces.images[trials_[row].*side]);
}

}  // namespace eigenface::ui
