#include "ui/pages/recognize/verdict_card.h"

#include <QStyle>
#include <QVariant>

#include "ui/document/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Ink ink_of(Verdict verdict) {
  if (verdict == Verdict::NotAFace) return Ink::Grey;
  return verdict == Verdict::Known ? Ink::Green : Ink::Orange;
}

VerdictCard::VerdictCard()
    : strip_(new QFrame),
      headline_(make_label({}, TextRole::Title)),
      explanation_(make_paragraph()),
      remarks_(make_paragraph({}, TextRole::Muted)),
      confirm_(make_primary_button("confirm_person", {}, "add-person")),
      aligned_(new PictureView(tr("Aligned face"))),
      rebuilt_(new PictureView(tr("Rebuilt face"))) {
  setAccessibleName(tr("Verdict"));
  headline_->setObjectName("verdict");
  headline_->setMinimumWidth(1);
  explanation_->setObjectName("explanation");
  remarks_->setObjectName("remarks");
  aligned_->setObjectName("aligned");
  rebuilt_->setObjectName("rebuilt");
  explain(aligned_, tr("The face as the model sees it, after the recipe's steps."));
  explain(rebuilt_, tr("The mean face plus this face's share of each of the k eigenfaces."));
  (new QHBoxLayout(strip_))->addWidget(headline_);
  strip_->layout()->setContentsMargins(kGap, 5, kGap, 5);

  auto* words = new QVBoxLayout;
  words->setSpacing(6);
  words->addWidget(strip_);
  words->addWidget(explanation_);
  words->addWidget(remarks_);
  words->addWidget(confirm_, 0, Qt::AlignLeft);
  confirm_->hide();
  explain(confirm_, tr("Enrols this picture too, so that the next one like it is known."));
  words->addStretch();
  auto* row = new QHBoxLayout;
  row->setSpacing(6);
  row->addWidget(aligned_, 2);
  row->addWidget(rebuilt_, 2);
  row->addSpacing(6);
  row->addLayout(words, 7);
  body()->addLayout(row, 1);
  // Otherwise the cards below would jump as the sentences change.
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QString VerdictCard::label_of(const Recognition& result) {
  if (result.verdict == Verdict::Known) return QString::fromStdString(result.person);
  if (!result.likely_person.empty())
    return tr("Probably %1").arg(QString::fromStdString(result.likely_person));
  return result.verdict == Verdict::Unknown ? tr("Unknown") : tr("Not a face");
}

QString VerdictCard::remark_on(const Recognition& result, const FaceImage& twin) {
  if (!twin.held_out) return tr("This is a training image, so a match proves nothing.");
  const QString person = QString::fromStdString(twin.person);
  if (person.isEmpty()) return tr("The model was not trained on this picture.");
  if (result.verdict != Verdict::Known)
    return tr("Missed: it is a held-out picture of %1.").arg(person);
  return result.person == twin.person ? tr("Right, and the model never saw this held-out picture.")
                                      : tr("Wrong: it is a held-out picture of %1.").arg(person);
}

void VerdictCard::show_verdict(const Recognition& result, const Model& model,
                               const std::optional<FaceImage>& twin) {
  QStringList remarks;
  if (twin) remarks << remark_on(result, *twin);
  if (result.reframed) remarks << tr("The face was cut out and framed like the mean face.");
  if (result.reframed && result.verdict != Verdict::Known && !result.neighbors.empty()) {
    const GalleryEntry& nearest = model.gallery->entries[result.neighbors[0].entry];
    remarks << tr("Nearest lookalike: %1.")
                   .arg(QString::fromStdString(nearest.person.empty() ? nearest.name
                                                                      : nearest.person));
  }
  const char* tone = result.verdict == Verdict::Known     ? "success"
                     : result.verdict == Verdict::Unknown ? "warning"
                                                          : "info";
  say(tone, label_of(result), translated(result.explanation), remarks.join(' '));
  const QString name = fontMetrics().elidedText(
      QString::fromStdString(result.likely_person).simplified(), Qt::ElideRight, width() / 4);
  confirm_->setText(tr("Yes, this is %1").arg(plain_menu_text(name)));
  // The project's own picture has its name already.
  confirm_->setVisible(!result.likely_person.empty() && !twin);
}

void VerdictCard::show_faces(const Recognition& result, const Model& model) {
  const bool has_face = !result.face.empty();
  aligned_->set_image(has_face ? to_qimage(result.face) : QImage());
  rebuilt_->set_image(has_face ? levels_image(reconstruct(*model.basis, result.projection.weights),
                                              result.face.size)
                               : QImage());
}

void VerdictCard::show_nothing(const QString& headline, const QString& advice) {
  say("info", headline, advice, {});
  confirm_->hide();
  aligned_->set_image({});
  rebuilt_->set_image({});
}

void VerdictCard::say(const QString& tone, const QString& headline, const QString& explanation,
                      const QString& remarks) {
  if (strip_->property("tone") != tone) {
    strip_->setProperty("tone", tone);
    style()->unpolish(strip_);
    style()->polish(strip_);
    strip_->update();
  }
  headline_->setText(headline.simplified());
  explanation_->setText(explanation);
  remarks_->setText(remarks);
}

}  // namespace eigenface::ui
