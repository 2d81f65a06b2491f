#include "ui/pages/recognize/verdict_card.h"

#include "ui/document/text.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Ink ink_of(Verdict verdict) {
  if (verdict == Verdict::NotAFace) return Ink::Grey;
  return verdict == Verdict::Known ? Ink::Green : Ink::Orange;
}

VerdictCard::VerdictCard(const QString& title) : Card(title) {
  if (title.isEmpty()) setAccessibleName(tr("Verdict"));
  headline_->setMinimumWidth(1);
  strip_->setLayout(make_row({headline_}));
  strip_->layout()->setContentsMargins(kGap, 5, kGap, 5);
  add({headline_row_, explanation_, remarks_, Stretch{}});
  // Otherwise the cards below would jump as the sentences change.
  squeezable(this);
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

void VerdictCard::show_verdict(const Recognition& result, const std::optional<FaceImage>& twin) {
  QStringList remarks;
  if (twin) remarks << remark_on(result, *twin);
  if (result.reframed) remarks << tr("The face was cut out and framed like the mean face.");
  const Tone tone = result.verdict == Verdict::Known     ? Tone::Success
                    : result.verdict == Verdict::Unknown ? Tone::Warning
                                                         : Tone::Info;
  say(label_of(result), translated(result.explanation), tone, remarks.join(' '));
}

void VerdictCard::say(const QString& headline, const QString& explanation, Tone tone,
                      const QString& remarks) {
  set_tone(strip_, tone);
  headline_->setText(headline.simplified());
  explanation_->setText(explanation);
  remarks_->setText(remarks);
}

}  // namespace eigenface::ui
