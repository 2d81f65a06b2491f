#include "ui/pages/faces/faces_page.h"

#include <QFileInfo>
#include <QPointer>
#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/sources/pictures.h"
#include "ui/document/storage.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/face_chooser.h"
#include "ui/widgets/split_card.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

Newcomer read_newcomer(const Project& project, const std::string& person, const QStringList& paths,
                       const FaceFinder& finder, const Job& job) {
  std::vector<FaceImage> images;
  std::vector<SkippedFile> unreadable;
  for (const QString& path : paths) {
    job.throw_if_stopped();
    const std::string name = QFileInfo(path).fileName().toStdString();
    try {
      images.push_back(read_face(to_path(path), project.options.color.value_or(false)));
      images.back().name = safe_file_name(person) + '/' + name;
    } catch (const Error& error) {
      unreadable.push_back({name, error.cause()});
    }
  }
  Newcomer newcomer = examine_newcomer(project, person, std::move(images), finder, job);
  newcomer.skipped.insert(newcomer.skipped.end(), unreadable.begin(), unreadable.end());
  if (newcomer.images.empty()) {
    const SkippedFile& first = newcomer.skipped.front();
    throw Error(ErrorKind::TooFewImages, first.path, first.reason,
                Message::tr("No picture was added."));
  }
  return newcomer;
}

}  // namespace

FacesPage::FacesPage(Document& document) : Page(document, "faces", tr("Faces")) {
  QPushButton* enrol = make_button("enrol_person", tr("Enrol someone…"), "add-person");
  people_->add({explain(enrol, tr("Add a person by camera or from photos."))});
  QLayout* side = make_column({{selected_, 3}, new SplitCard(document), {notes_, 2}});
  QLayout* cards = make_row({{people_, 19}, {images_, 55}, {side, 26}});
  // Below, so that a notice moves no button from under the pointer.
  content()->setLayout(make_column({{cards, 1}, banner_}, kGap));

  on_click(enrol, this, [this] { emit enrolment_requested({}); });
  connect(people_, &PeopleCard::chosen, images_, &ImagesCard::show_images);
  connect(images_, &ImagesCard::pictures_requested, this,
          [this] { add_pictures(Dialogs::open_pictures(this, tr("Add pictures"))); });
  connect(people_, &PeopleCard::removed, this, &FacesPage::offer_undo);
  connect(images_, &ImagesCard::removed, this, &FacesPage::offer_undo);
  // Its Undo would be about another step.
  connect(&document.history(), &QUndoStack::indexChanged, banner_, &QWidget::hide);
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
  if (changes & Change::Opened) banner_->hide();
  if (changes & Change::Edited) {
    people_->refresh();
    notes_->refresh(document().edited().faces, document().summary());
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
                           people_in(document().edited()));
  }
  if (person.isEmpty()) return;
  document().enrol_later(
      [person, paths](const Project& project, const FaceFinder& finder, const Job& job) {
        return read_newcomer(project, person.toStdString(), paths, finder, job);
      },
      [page = QPointer(this), person](const Newcomer& newcomer) {
        if (page) page->welcome(person, newcomer);
      });
}

void FacesPage::offer_undo(const QString& what_happened) {
  banner_->show_notice(Tone::Info, what_happened.simplified());
  banner_->add_action("undo_removal", tr("Undo"), [this] { document().history().undo(); });
}

void FacesPage::welcome(const QString& person, const Newcomer& newcomer) {
  constexpr int kMostRemarks = 3;
  QStringList remarks;
  for (const SkippedFile& file : newcomer.skipped) remarks << NotesCard::describe(file);
  for (const Message& warning : newcomer.warnings) remarks << translated(warning);
  if (remarks.size() > kMostRemarks) {
    remarks = remarks.first(kMostRemarks) << tr("And %1 more.").arg(remarks.size() - kMostRemarks);
  }

  const QString added =
      tr("Pictures added to %1: %2.").arg(person, QString::number(newcomer.images.size()));
  banner_->show_notice(remarks.isEmpty() ? Tone::Success : Tone::Warning,
                       (QStringList{added} + remarks).join('\n'));
  if (is_demo(QString::fromStdString(document().edited().faces.source))) {
    banner_->add_action("own_project", tr("Start a project of my own"),
                        [this] { emit friends_requested(); });
  }
}

}  // namespace eigenface::ui
