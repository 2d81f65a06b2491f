#include "ui/pages/enrol/enrol_page.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <algorithm>

#include "core/live/sittings.h"
#include "ui/document/storage.h"
#include "ui/document/text.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

EnrolPage::EnrolPage(Document& document) : Page(document, "enrol", tr("Enrol")) {
  lay_out();
  name_->installEventFilter(this);
  connect(&document, &Document::changed, this, &EnrolPage::follow);
  connect(&document.history(), &QUndoStack::indexChanged, this, &EnrolPage::show_readiness);
  connect(name_, &QLineEdit::textChanged, this, &EnrolPage::show_readiness);
  connect(name_, &QLineEdit::returnPressed, enrol_, &QPushButton::click);
  connect(tray_, &ShotTray::shots_changed, this, &EnrolPage::show_readiness);
  connect(tray_, &ShotTray::shots_changed, outcome_, &QWidget::hide);
  on_click(discard_, tray_, &ShotTray::discard_selected);
  on_click(enrol_, this, &EnrolPage::examine);
  show_readiness();
  keep_entries();
}

void EnrolPage::keep_entries() {
  const auto entries = [this] {
    return std::tuple(name_->text(), tray_->shots(), tray_->current_row(), enrol_anyway_,
                      outcome_->isHidden() ? QString() : last_enrolled_, waiting_,
                      capture_panel_->running_sitting());
  };
  keep(Kept::AtOnce, entries, [this](const auto& kept) {
    const auto& [name, shots, current, warned_of, enrolled, waiting, sitting] = kept;
    name_->setText(name);
    tray_->add(shots);
    tray_->set_current_row(current);
    emit tray_->picked(current);
    waiting_ = waiting;
    show_waiting();
    if (sitting) capture_panel_->resume(*sitting);
    if (warned_of) warn(*warned_of);
    if (!enrolled.isEmpty()) show_outcome(enrolled);
  });
  keep_controls({"keep_space"});
}

void EnrolPage::lay_out() {
  name_->setPlaceholderText(tr("Type a name"));
  warnings_->set_closable(false);
  waiting_notice_->set_closable(false);
  explain(keep_space_, tr("Only projects the new pictures into the face space that there is. "
                          "Otherwise the eigenfaces are computed anew with them."));
  auto* name_card = new Card;
  QLabel* question = make_label(tr("1. Who is it?"), TextRole::Heading);
  name_card->add({make_row({question, {name_, 1}, {enrolled_, 1}}, kGap)});
  tray_card_->add_to_header(explain(discard_, tr("Leaves out the selected pictures.")));
  tray_card_->add({warnings_, readiness_, make_row({keep_space_, Stretch{}, enrol_})});
  QLayout* cards = make_row({{make_column({name_card, {capture_panel_, 1}}), 3}, {tray_card_, 2}});
  content()->setLayout(make_column({offer_, outcome_, waiting_notice_, {cards, 1}}, kGap));
}

bool EnrolPage::eventFilter(QObject* /*field*/, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride) return false;
  const auto& keys = *static_cast<QKeyEvent*>(event);
  if (keys.matches(QKeySequence::Undo)) return !name_->isUndoAvailable();
  if (keys.matches(QKeySequence::Redo)) return !name_->isRedoAvailable();
  if (!keys.matches(QKeySequence::Paste)) return false;
  const QMimeData* offer = QGuiApplication::clipboard()->mimeData();
  return offer && (offer->hasImage() || offer->hasUrls());
}

bool EnrolPage::take_files(const QStringList& paths) {
  if (names_a_source(paths.front()) && !QFileInfo(paths.front()).isDir()) return false;
  capture_panel_->add_files(paths);
  return true;
}

void EnrolPage::begin_enrolment(const QString& person) {
  if (!person.isEmpty()) {
    if (person != name_->text().simplified()) turn_to({person});
    capture_panel_->use_camera();
  }
  outcome_->hide();
  QMetaObject::invokeMethod(name_, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
  emit page_requested(id());
}

void EnrolPage::enrol_face(const OutsidePicture& picture) {
  turn_to({});
  capture_panel_->add_picture(picture);
  begin_enrolment({});
}

void EnrolPage::turn_to(const Draft& draft) {
  capture_panel_->stop();
  if (tray_->usable_count() > 0) waiting_.push_back({name_->text(), tray_->shots()});
  name_->setText(draft.name);
  tray_->clear();
  tray_->add(draft.shots);
  show_waiting();
}

void EnrolPage::take_up_waiting() {
  if (waiting_.empty()) return;
  const Draft next = waiting_.front();
  waiting_.erase(waiting_.begin());
  turn_to(next);
}

void EnrolPage::show_waiting() {
  if (waiting_.empty()) return waiting_notice_->hide();
  const QString name = waiting_.front().name.simplified();
  waiting_notice_->show_notice(
      Tone::Info, name.isEmpty()
                      ? tr("Earlier pictures wait until this person is enrolled.")
                      : tr("The pictures of %1 wait until this person is enrolled.").arg(name));
  waiting_notice_->add_action("take_up_waiting", tr("Go back to them"),
                              [this] { take_up_waiting(); });
}

QString EnrolPage::unfinished_work() const {
  if (tray_->usable_count() == 0 && waiting_.empty()) return {};
  return tr("These pictures have not been enrolled. Discard them?");
}

void EnrolPage::follow(Changes changes) {
  if (changes == Change::Selection && isVisible() && document().picture()) {
    capture_panel_->add_picture(*document().picture());
  }
  // The name and the pictures stay: the offer of a project of one's own opens another project.
  if (changes & Change::Opened) {
    keep_space_->setChecked(false);
    show_readiness();
  }
}

void EnrolPage::refresh(Changes changes) {
  if (changes & Change::Opened) offer_own_project();
  const Project& project = document().edited();
  keep_space_->setVisible(document().components() > 0 && !project.imported);
  if (!(changes & Change::Edited)) return;
  const QStringList names = to_qstrings(people_of(project));
  enrolled_->setText(names.isEmpty() ? tr("Nobody is enrolled yet.")
                                     : tr("Enrolled: %1").arg(names.mid(0, 20).join(", ")));
}

void EnrolPage::offer_own_project() {
  const FaceSet& faces = document().edited().faces;
  if (!faces.generated && faces.source != "att") return offer_->hide();
  offer_->show_notice(Tone::Info, tr("This is a demo set. You can join it, but friends are "
                                     "recognised far better in a project of their own."));
  offer_->add_action("start_friends", tr("Start a friends project"),
                     [this] { emit friends_requested(); });
}

void EnrolPage::show_readiness() {
  examining_.cancel();
  warnings_->hide();
  const int usable = tray_->usable_count();
  const bool is_enrolled = std::ranges::count(people_of(document().edited()), person()) > 0;
  tray_card_->set_note(usable == 0   ? QString()
                       : usable == 1 ? tr("1 picture")
                                     : tr("%1 pictures").arg(usable));
  discard_->setEnabled(!tray_->shots().empty());
  enrol_->setEnabled(usable > 0 && !person().empty());
  enrol_->setText(tr("Enrol"));
  enrol_anyway_.reset();
  readiness_->setText(
      usable == 0        ? tr("The pictures gather here. Nothing is stored until you enrol.")
      : person().empty() ? tr("Type the person's name to enrol them.")
      : is_enrolled      ? tr("This person is enrolled already, and gets these pictures too.")
      : usable < 5       ? tr("Five or more different pictures make recognition much surer.")
                         : tr("A crop around each head is stored, in this project alone."));
}

Project EnrolPage::host() const {
  Project project = document().edited();
  // The first pictures are photos, so a project that would take them whole must find their faces.
  if (project.faces.images.empty() && !project.imported && !project.options.crop) {
    project.options.preset = Preset::Photos;
  }
  return project;
}

void EnrolPage::examine() {
  // A copy, since the edit resets `enrol_anyway_`.
  if (enrol_anyway_) return commit(Newcomer(*enrol_anyway_));
  capture_panel_->stop();
  examining_.start(
      tr("Checking the pictures"),
      [project = host(), name = person(), shots = tray_->shots(),
       finder = document().finder()](const Job& job) {
        return examine_newcomer(project, name, images_of(shots, name, project.faces), *finder, job);
      },
      [this](Newcomer newcomer) {
        if (newcomer.warnings.empty() && newcomer.skipped.empty()) return commit(newcomer);
        tray_->mark(newcomer.taken_for);
        warn(std::move(newcomer));
      });
}

void EnrolPage::warn(Newcomer newcomer) {
  const QStringList lines = translated(newcomer.skipped) + translated(newcomer.warnings);
  // Lookalikes come last, and matter most.
  warnings_->show_notes(Tone::Warning, {lines.rbegin(), lines.rend()});
  enrol_->setText(tr("Enrol anyway"));
  enrol_->setDisabled(newcomer.images.empty());
  enrol_anyway_ = std::move(newcomer);
}

void EnrolPage::commit(const Newcomer& newcomer) {
  const QString name = QString::fromStdString(person());
  const bool keeps_space = keep_space_->isChecked() && !keep_space_->isHidden();
  document().edit(tr("Enrol %1").arg(name), with_newcomer(host(), newcomer),
                  keeps_space ? Space::Keep : Space::Retrain);
  name_->setText({});  // Unlike `clear`, this leaves the field nothing to undo.
  tray_->clear();
  take_up_waiting();
  name_->setFocus();
  offer_->hide();
  show_outcome(name);
}

void EnrolPage::show_outcome(const QString& name) {
  last_enrolled_ = name;
  const bool sat_once = has_one_sitting(document().edited().faces, name.toStdString());
  const QString text = sat_once ? tr("%1 is enrolled, but from one sitting. A second, in other "
                                     "light or on another day, helps most.")
                                : tr("%1 is enrolled. Add someone else, or try it out.");
  outcome_->show_notice(Tone::Success, text.arg(name));
  if (sat_once)
    outcome_->add_action("add_sitting", tr("Add a sitting"),
                         [this, name] { begin_enrolment(name); });
  outcome_->add_undo("undo_enrolment", document().history());
  outcome_->add_action("try_recognition", tr("Recognize"),
                       [this] { emit page_requested("recognize"); });
}

}  // namespace eigenface::ui
