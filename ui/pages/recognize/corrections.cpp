#include "ui/pages/recognize/corrections.h"

#include "core/live/sittings.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

Corrections::Corrections(Document& document, VerdictCard& verdict)
    : QObject(&verdict), document_(document) {
  explain(confirm_, tr("Enrols this picture too, so that the next one like it is known."));
  explain(correct_, tr("Enrols this picture under the right name, or remembers it as a stranger."));
  verdict.add_beside_headline(confirm_);
  verdict.add_beside_headline(correct_);
  on_click(confirm_, this, [this] { enrol(QString::fromStdString(face_.person), face_); });
  on_click(correct_, this, &Corrections::ask_who_it_is);
  connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
    advice_->hide();
    advised_of_.clear();
  });
  offer_nothing();
}

void Corrections::offer_for(const Recognition& result, std::shared_ptr<const GreyImage> picture) {
  const bool is_near_miss = !result.likely_person.empty();
  face_ = {
      {}, is_near_miss ? result.likely_person : result.person, std::move(picture), result.location};
  const QString name = confirm_->fontMetrics().elidedText(
      QString::fromStdString(face_.person).simplified(), Qt::ElideRight, 100);
  confirm_->setText(tr("Yes, this is %1").arg(plain_menu_text(name)));
  confirm_->setVisible(is_near_miss);
  correct_->setVisible(!face_.person.empty());
  if (!face_.person.empty()) advise_a_sitting(face_.person);
}

void Corrections::advise_a_sitting(const std::string& person) {
  // Once closed, it stays so for as long as the same person is named.
  if (std::exchange(advised_of_, person) == person) return;
  if (!has_one_sitting(document_.edited().faces, person)) return advice_->hide();
  const QString name = QString::fromStdString(person);
  advice_->show_notice(Tone::Info, tr("All pictures of %1 come from one sitting.").arg(name));
  advice_->add_action("add_sitting", tr("Add a sitting"),
                      [this, name] { emit sitting_requested(name); });
}

void Corrections::ask_who_it_is() {
  // Live video goes on behind the question.
  const FaceImage face = face_;
  const QString stranger = tr("A stranger");
  const QStringList people = to_qstrings(people_of(document_.edited()));
  QStringList others = people;
  others.removeOne(QString::fromStdString(face.person));
  QString answer = Dialogs::text(correct_, tr("Who is this?"),
                                 tr("Choose or type their name. A stranger's face is kept too, so "
                                    "that it gets nobody's name again."),
                                 stranger, QStringList{stranger} + others);
  while (answer == stranger) {
    // What `is_remembered_stranger` knows, in every language.
    const QString name = QString("(stranger %1)").arg(++last_stranger_);
    if (!people.contains(name)) answer = name;
  }
  if (!answer.isEmpty()) enrol(answer, face);
}

void Corrections::enrol(const QString& person, const FaceImage& face) {
  document_.enrol_picture(person, face.original, face.location);
  offer_nothing();
}

}  // namespace eigenface::ui
