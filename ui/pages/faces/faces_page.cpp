#include "ui/pages/faces/faces_page.h"

#include <algorithm>

#include "core/base/text.h"
#include "ui/document/storage.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/split_card.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

FacesPage::FacesPage(Document& document) : Page(document, "faces", tr("Faces")) {
  QPushButton* enrol = make_button("enrol_person", tr("Enrol someone…"), "add-person");
  people_->add({explain(enrol, tr("Add a person by camera or from photos."))});
  notes_->setReadOnly(true);
  notes_->setFrameShape(QFrame::NoFrame);
  QLayout* side = make_column({{selected_, 3}, new SplitCard(document), {notes_card_, 2}});
  QLayout* cards = make_row({{people_, 19}, {images_, 55}, {side, 26}});
  // Below, so that a notice moves no button from under the pointer.
  content()->setLayout(make_column({{cards, 1}, banner_}, kGap));

  on_click(enrol, this, [this] { emit enrolment_requested({}); });
  connect(people_, &PeopleCard::chosen, images_, &ImagesCard::show_images);
  connect(images_, &ImagesCard::pictures_requested, this,
          [this] { add_pictures(Dialogs::open_pictures(this, tr("Add pictures"))); });
  connect(people_, &PeopleCard::removed, this, &FacesPage::offer_undo);
  connect(images_, &ImagesCard::removed, this, &FacesPage::offer_undo);
  keep_controls({"people", "image_look"});
}

std::optional<EmptyState> FacesPage::empty_state() {
  if (document().edited().faces.size() > 0 || document().edited().imported) return {};
  return EmptyState{
      tr("No faces yet"),
      tr("Drop pictures of one person here, or a folder or zip with a folder for each person. "
         "The File menu has ready-made sets."),
      tr("Enrol someone"), [this] { emit enrolment_requested({}); }};
}

void FacesPage::refresh(Changes changes) {
  if (changes & Change::Edited) {
    people_->refresh();
    show_notes();
  }
  if (changes & Change::Selection) {
    images_->show_selection();
    selected_->refresh(document());
  }
}

bool FacesPage::take_files(const QStringList& paths) {
  if (std::ranges::any_of(paths, names_a_source)) return false;
  if (paths.size() == 1 && !empty_state() && people_->person().isEmpty()) return false;
  // Queued, so that the program that they were dragged from does not wait for a name.
  QTimer::singleShot(0, this, [this, paths] { add_pictures(paths); });
  return true;
}

void FacesPage::add_pictures(const QStringList& paths) {
  if (paths.isEmpty()) return;
  QString person = empty_state() ? QString() : people_->person();
  if (person.isEmpty()) {
    person = Dialogs::text(this, tr("Add pictures"),
                           tr("Whose are they? Choose a name or type a new one:"), {},
                           to_qstrings(people_of(document().edited())));
  }
  if (person.isEmpty()) return;
  document().enrol_later([name = person.toStdString(), paths](
                             const Project& host, const FaceFinder& finder, const Job& job) {
    FaceSet photos = read_photos(paths, host.options.color.value_or(false), job);
    for (FaceImage& image : photos.images) image.name = safe_file_name(name) + '/' + image.name;
    Newcomer newcomer = examine_newcomer(host, name, std::move(photos.images), finder, job);
    newcomer.skipped.insert(newcomer.skipped.end(), photos.skipped.begin(), photos.skipped.end());
    return newcomer;
  });
}

void FacesPage::offer_undo(const QString& what_happened) {
  banner_->show_notice(Tone::Info, what_happened.simplified());
  banner_->add_undo("undo_removal", document().history());
}

void FacesPage::show_notes() {
  const FaceSet& faces = document().edited().faces;
  const TrainingSummary& summary = document().summary();
  const QStringList skipped = translated(faces.skipped) + translated(summary.skipped);
  const QStringList lines = translated(faces.notes) + translated(summary.notes) + skipped;
  notes_->setPlainText(lines.join("\n\n"));
  notes_card_->set_note(skipped.isEmpty() ? "" : tr("Files skipped: %L1").arg(skipped.size()));
  notes_card_->setHidden(lines.isEmpty());
}

}  // namespace eigenface::ui
