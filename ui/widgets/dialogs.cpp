#include "ui/widgets/dialogs.h"

#include <QBuffer>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

#include "core/base/text.h"
#include "core/output/output.h"
#include "core/output/paths.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

QString last_folder() { return QSettings().value("folder", QDir::homePath()).toString(); }

QStringList run_file_dialog(QFileDialog& dialog, QFileDialog::FileMode mode) {
  dialog.setFileMode(mode);
  if (dialog.exec() != QDialog::Accepted) return {};
  QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
  return dialog.selectedFiles();
}

std::vector<std::string> endings_in(const QString& filter) {
  std::vector<std::string> endings;
  for (const auto& match : QRegularExpression(R"(\*(\.\w+))").globalMatch(filter))
    endings.push_back(match.captured(1).toStdString());
  return endings;
}

}  // namespace

QString Dialogs::open_file(QWidget* parent, const QString& title, const QString& filter) {
  QFileDialog dialog(parent, title, last_folder(), filter);
  return run_file_dialog(dialog, QFileDialog::ExistingFile).value(0);
}

QStringList Dialogs::open_pictures(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title, last_folder(), picture_filter());
  return run_file_dialog(dialog, QFileDialog::ExistingFiles);
}

QString Dialogs::folder(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title, last_folder());
  return run_file_dialog(dialog, QFileDialog::Directory).value(0);
}

QString Dialogs::save_file(QWidget* parent, const QString& title, const QString& name,
                           const QString& filter) {
  QFileDialog dialog(parent, title, last_folder(), filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  const auto follow_filter = [&dialog](const QString& chosen) {
    dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(chosen).captured(1));
  };
  follow_filter(filter);
  QObject::connect(&dialog, &QFileDialog::filterSelected, follow_filter);
  dialog.selectFile(QString::fromStdString(safe_file_name(name.toStdString())) + '.' +
                    dialog.defaultSuffix());
  return run_file_dialog(dialog, QFileDialog::AnyFile).value(0);
}

QString Dialogs::picture_filter() {
  const QString patterns =
      "*.png *.jpg *.jpeg *.pgm *.ppm *.gif *.bmp *.tif *.tiff *.webp *.heic *.heif *.avif *.tga";
  return tr("Pictures (%1);;All files (*)").arg(patterns);
}

QString Dialogs::text(QWidget* parent, const QString& title, const QString& question,
                      const QString& initial, const QStringList& suggestions) {
  QInputDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.setLabelText(question);
  dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
  dialog.findChild<QLabel*>()->setWordWrap(true);
  dialog.resize(420, dialog.height());
  if (!suggestions.isEmpty()) {
    dialog.setComboBoxEditable(true);
    dialog.setComboBoxItems(suggestions);
  }
  dialog.setTextValue(initial);
  if (auto* list = dialog.findChild<QComboBox*>())
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  if (dialog.exec() != QDialog::Accepted) return {};
  // A pasted name can hold a line break.
  const QString answer = dialog.textValue();
  return suggestions.contains(answer) ? answer : answer.simplified();
}

void Dialogs::save_with(QWidget* parent, const QString& name, const QString& filter,
                        const std::function<void(const std::filesystem::path&)>& write) {
  const QString path = save_file(parent, tr("Save"), name, filter);
  if (path.isEmpty()) return;
  try {
    // A name such as `face.jpg` must not get the bytes of another format.
    required_ending(to_path(path), endings_in(filter));
    write(to_path(path));
  } catch (const std::exception& failure) {
    QMessageBox box(QMessageBox::Warning, tr("Not saved"), explained(failure), QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
  }
}

void Dialogs::save_table(QWidget* parent, const QString& name, const Sheet& table) {
  save_with(parent, name, tr("CSV table (*.csv)"),
            [&](const std::filesystem::path& path) { write_chosen_file(path, to_csv(table)); });
}

void Dialogs::save_image(QWidget* parent, const QString& name, const QImage& image) {
  save_with(parent, name, tr("PNG picture (*.png)"), [image](const std::filesystem::path& path) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    write_chosen_file(path, buffer.data().toStdString());
  });
}

}  // namespace eigenface::ui
