#include "ui/pages/recognize/folder_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <algorithm>

#include "ui/document/text.h"
#include "ui/pages/recognize/verdict_card.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

FolderDialog::FolderDialog(Document& document, const QStringList& paths, QWidget* parent)
    : QDialog(parent), document_(document) {
  setObjectName("folder_dialog");
  setWindowTitle(tr("Who is in these photos"));
  setAttribute(Qt::WA_DeleteOnClose);
  resize(40 * fontMetrics().height(), 28 * fontMetrics().height());
  notice_->set_closable(false);
  list_->setHeaderLabels({tr("Photo"), tr("Faces")});
  list_->setRootIsDecorated(false);
  list_->setUniformRowHeights(true);
  list_->header()->setSectionResizeMode(QHeaderView::Stretch);
  explain(sort_, tr("Copies each photo into a subfolder for everyone who is known in it. The "
                    "originals stay as they are."));

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  for (QPushButton* button : {save_, sort_}) {
    buttons->addButton(button, QDialogButtonBox::ActionRole);
    button->setEnabled(false);
    button->setAutoDefault(false);
  }
  add_all(new QVBoxLayout(this), {notice_, {list_, 1}, buttons});

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  on_click(save_, this,
           [this] { Dialogs::save_table(this, windowTitle(), photo_sheet(*photos_, listed_)); });
  on_click(sort_, this, &FolderDialog::sort_into_folder);
  connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
    document_.open_picture(to_qstring((*photos_)[list_->indexOfTopLevelItem(item)].path));
  });
  working_.on_stopped = [this] { notice_->show_notice(Tone::Warning, tr("Stopped.")); };
  working_.on_failure = [this](const QString& why) { notice_->show_notice(Tone::Error, why); };

  for (const QString& path : paths) listed_.push_back(to_path(path));
  notice_->show_notice(Tone::Info, tr("Looking for faces…"));
  working_.start(
      tr("Recognising photos"),
      [given = listed_, recognizer = document.recognizer(),
       faces = document.project().faces](const Job& job) {
        return recognize_photos(list_photos(given, {}, job), *recognizer, faces, 1, job);
      },
      [this](std::vector<RecognizedPhoto> photos) { show_photos(std::move(photos)); });
}

void FolderDialog::show_photos(std::vector<RecognizedPhoto> photos) {
  photos_ = std::make_shared<const std::vector<RecognizedPhoto>>(std::move(photos));
  int with_friends = 0;
  for (const RecognizedPhoto& photo : *photos_) {
    QStringList faces;
    if (photo.error) faces << translated(photo.error->cause());
    for (const FaceInPhoto& face : photo.faces) faces << VerdictCard::label_of(face.recognition);
    with_friends += std::ranges::any_of(photo.faces, [](const FaceInPhoto& face) {
      return face.recognition.verdict == Verdict::Known;
    });
    auto* item = new QTreeWidgetItem(
        list_, {to_qstring(photo.path.filename()).simplified(), faces.join(", ").simplified()});
    item->setToolTip(0, plain_tooltip(to_qstring(photo.path)));
    item->setToolTip(1, plain_tooltip(item->text(1)));
  }
  notice_->show_notice(Tone::Info,
                       tr("Photos: %1. With someone known in them: %2. Click one to see why.")
                           .arg(photos_->size())
                           .arg(with_friends));
  save_->setEnabled(true);
  sort_->setEnabled(with_friends > 0);
}

void FolderDialog::sort_into_folder() {
  const QString folder = Dialogs::folder(this, tr("Where to put the copies"));
  if (folder.isEmpty()) return;
  working_.writes_files = true;
  working_.start(
      tr("Copying photos"),
      [photos = photos_, folder](const Job& job) {
        return sort_photos(*photos, to_path(folder), job);
      },
      [this, folder](const std::vector<SortedCopy>& copies) {
        const auto old = std::ranges::count(copies, true, &SortedCopy::was_there);
        notice_->show_notice(
            Tone::Success,
            tr("Copies made in %1: %2. Already there: %3.")
                .arg(folder, QString::number(std::ssize(copies) - old), QString::number(old)));
      });
}

}  // namespace eigenface::ui
