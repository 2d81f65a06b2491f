#include "ui/pages/recognize/why_card.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/recognition/comparison.h"
#include "ui/document/text.h"
#include "ui/widgets/images.h"
#include "ui/widgets/save_and_copy.h"

namespace eigenface::ui {
namespace {

QImage tinted(const Likeness& likeness) {
  const Matrix<double>& cosines = likeness.agreement;
  QImage picture = to_qimage(likeness.nearest).convertToFormat(QImage::Format_RGB32);
  QImage tint(cosines.columns(), cosines.rows(), QImage::Format_ARGB32);
  for (int row = 0; row < cosines.rows(); ++row) {
    for (int column = 0; column < cosines.columns(); ++column) {
      const double strength = std::clamp(cosines(row, column) / likeness.full_agreement, 0.0, 1.0);
      tint.setPixel(column, row, qRgba(0, 220, 130, qRound(140 * strength)));
    }
  }
  QPainter(&picture).drawImage(picture.rect(), tint);
  return picture;
}

/// The tints from no agreement to full.
QLabel* make_tint_scale() {
  constexpr int kSteps = 5;
  Matrix<double> cosines(1, kSteps);
  for (int step = 0; step < kSteps; ++step) cosines(0, step) = step / (kSteps - 1.0);
  QLabel* tints = make_label();
  tints->setPixmap(QPixmap::fromImage(tinted({Image({14 * kSteps, 12}, 150), cosines, 1})));
  return tints;
}

}  // namespace

WhyCard::WhyCard(Document& document) : Card(tr("Why?")), comparing_(document.tasks()) {
  named("why", squeezable(this));
  explain(found_, tr("The face, cut from the picture."));
  explain(aligned_, tr("Turned and scaled, so that its eyes lie where everyone's do."));
  explain(compared_, tr("All that the scores are worked out from. Eigenfaces compare what they can "
                        "rebuild; patches compare the face bent onto one shape."));
  explain(nearest_, tr("The enrolled picture that is most like it, as compared."));
  explain(scale_, tr("The cosine between the two faces' patches in each block, beyond what all "
                     "faces share. Left and right count as one."));
  QLabel* scale_start = make_label(tr("Patches agree: 0"), TextRole::Muted);
  scale_->setLayout(make_row({Stretch{}, scale_start, make_tint_scale(), scale_end_}));
  scale_->hide();
  measure_->setMinimumWidth(1);
  QLayout* steps = make_row({{found_, 1}, {aligned_, 1}, {compared_, 1}, {nearest_, 1}});
  add({{steps, 1}, scale_, measure_, {scores_, 1}});
  new SaveAndCopy(this, [this] { return scores_->count() > 0 ? grab().toImage() : QImage(); });
  connect(scores_, &ScoreList::picked, &document, &Document::select);
}

void WhyCard::start_at_comparison() {
  found_->hide();
  aligned_->hide();
}

void WhyCard::show_steps(const Recognition& result) {
  found_->set_image(to_qimage(result.found));
  aligned_->set_image(to_qimage(result.aligned));
  compared_->set_image(to_qimage(result.compared));
}

void WhyCard::show_scores(const Recognition& result, const Judge& judge) {
  if (result.scores.empty()) return show_nothing();
  measure_->setText(translated(score_kind(judge.model()).name));
  scores_->set_scores(result.scores, judge);
  comparing_.start(
      {}, [result, judge](const Job&) { return judge.recognizer->likeness(result); },
      [this, name = scores_->item(0)->text()](const Likeness& likeness) {
        show_likeness(likeness, name);
      });
}

void WhyCard::show_likeness(Likeness likeness, const QString& person) {
  // Two pictures of one sitting agree beyond the usual scale, and would be green all over.
  for (int row = 0; row < likeness.agreement.rows(); ++row) {
    const double best = std::ranges::max(likeness.agreement.row(row));
    likeness.full_agreement = std::max(likeness.full_agreement, std::ceil(10 * best) / 10);
  }
  const bool has_blocks = likeness.agreement.rows() > 0;
  nearest_->set_image(has_blocks ? tinted(likeness) : to_qimage(likeness.nearest));
  scale_end_->setText(QString::number(likeness.full_agreement));
  nearest_->set_caption(person);
  scale_->setVisible(has_blocks);
}

void WhyCard::show_nothing() {
  comparing_.cancel();
  show_steps({});
  show_likeness({}, tr("Nearest"));
  measure_->clear();
  scores_->set_scores({}, {});
}

}  // namespace eigenface::ui
