#include "ui/share/share_dialog.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/output/output.h"
#include "core/output/paths.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lecture/plan.h"
#include "ui/pages/learn/lecture/recorder.h"
#include "ui/share/web_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/manual/manual.h"

namespace eigenface::ui {

ShareDialog::ShareDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document) {
  setWindowTitle(tr("Share with students"));
  offer_manual(this, "sharing.md");
  with_lecture_->setChecked(true);
  progress_->setTextVisible(false);
  QWidget* buttons = make_dialog_buttons(this, on_click(save_, this, &ShareDialog::train));

  QLabel* warning = make_paragraph(
      tr("One web page that works offline in any browser. Whoever has the file has these people's "
         "pictures and names. Anyone without a tick stays out of the eigenfaces and the lecture "
         "too."),
      TextRole::Muted);
  QLabel* heading = make_label(list_->accessibleName(), TextRole::Heading);
  setLayout(make_column(
      {warning, heading, everyone_, list_, with_lecture_, status_, progress_, buttons}));
  layout()->setContentsMargins(18, 14, 18, 14);
  resize(32 * fontMetrics().height(), 30 * fontMetrics().height());

  connect(list_, &QListWidget::itemChanged, this, &ShareDialog::show_choice);
  connect(everyone_, &QCheckBox::clicked, this, [this](bool all) {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->count(); ++row)
      list_->item(row)->setCheckState(all ? Qt::Checked : Qt::Unchecked);
    show_choice();
  });
  task_.on_stopped = [this] { set_working(false); };
  task_.on_failure = [this](const QString& explanation) { status_->setText(explanation); };
  set_working(true);
  task_.start(
      {}, [faces = project_.faces](const Job& job) { return people_to_share(faces, job); },
      [this](std::vector<PersonToShare> people) { list_people(std::move(people)); });
}

void ShareDialog::list_people(std::vector<PersonToShare> people) {
  // Those who need a decision come first.
  std::ranges::stable_partition(people, std::logical_not(), &PersonToShare::is_of_source);
  people_ = std::move(people);
  for (const auto& [name, pictures, is_of_source] : people_) {
    const QString line = is_of_source
                             ? tr("%1 (pictures: %2)")
                             : tr("%1 (pictures: %2) · enrolled, or not found in the source");
    auto* item =
        new QListWidgetItem(line.arg(WebPage::shown_name(name), QString::number(pictures)));
    item->setCheckState(is_of_source ? Qt::Checked : Qt::Unchecked);
    list_->addItem(item);
  }
  set_working(false);
  show_choice();
}

std::set<std::string> ShareDialog::ticked() const {
  std::set<std::string> names;
  for (int row = 0; row < list_->count(); ++row) {
    if (list_->item(row)->checkState() == Qt::Checked) names.insert(people_[row].name);
  }
  return names;
}

void ShareDialog::show_choice() {
  const std::size_t count = ticked().size();
  everyone_->setChecked(count > 0 && count == people_.size());
  save_->setEnabled(count > 0);
  status_->setText(
      count == 0 ? tr("Tick those who have agreed, or open other faces.")
                 : tr("In the file: %1. Left out: %2.").arg(count).arg(people_.size() - count));
}

void ShareDialog::set_working(bool working) {
  for (QWidget* control : QWidgetList{everyone_, list_, with_lecture_, save_})
    control->setDisabled(working);
  progress_->setRange(0, 0);
  progress_->setVisible(working);
}

void ShareDialog::train() {
  path_ = Dialogs::save_file(this, windowTitle(), "class", tr("Web page (*.html)"));
  if (path_.isEmpty()) return;
  set_working(true);
  status_->setText(tr("Making the page…"));
  task_.start(
      {},
      [shared = only_people(project_, ticked()), finder = document_.finder(),
       path = path_](const Job& job) {
        required_ending(to_path(path), {".html", ".htm"});
        return WebPage::train(shared, *finder, job);
      },
      [this](const Update& trained) {
        with_lecture_->isChecked() ? record(trained) : write(trained, {});
      });
}

void ShareDialog::record(const Update& trained) try {
  auto* recorder = new LectureRecorder(chosen_plan(), trained.project);
  recorder->setParent(this);
  connect(recorder, &LectureRecorder::progressed, this, [this](int done, int slides) {
    progress_->setMaximum(slides);
    progress_->setValue(done);
  });
  connect(recorder, &LectureRecorder::finished, this,
          [this, recorder, trained](const Lecture& lecture) {
            recorder->deleteLater();
            write(trained, lecture);
          });
} catch (const Error& unreadable_plan) {
  set_working(false);
  status_->setText(explained(unreadable_plan));
}

void ShareDialog::write(const Update& trained, const Lecture& lecture) {
  task_.start(
      {},
      [project = trained.project, lecture, finder = document_.finder(),
       path = path_](const Job& job) {
        const std::string html = WebPage::html(project, lecture, *finder, job);
        job.throw_if_stopped();
        write_chosen_file(to_path(path), html);
        return html.size();
      },
      [this, notes = trained.summary.notes](std::size_t bytes) {
        outcome_ = tr("Saved %1 (%2 MB). Send it to your students, or put it on the course's site.")
                       .arg(path_, QString::number(bytes / 1e6, 'f', 1));
        for (const Message& note : notes) outcome_ += ' ' + translated(note);
        accept();
      });
}

}  // namespace eigenface::ui
