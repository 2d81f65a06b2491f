#include "ui/shell/file_menu.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStatusBar>

#include "core/base/error.h"
#include "core/output/output.h"
#include "core/sources/import.h"
#include "ui/document/text.h"
#include "ui/share/share_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

namespace {

void remember_source(const QString& source) {
  if (!QFileInfo(source).isAbsolute()) return;
  QStringList sources = FileMenu::recent_sources();
  sources.removeAll(source);
  sources.prepend(source);
  QSettings().setValue("recent", sources.mid(0, 8));
}

}  // namespace

FileMenu::FileMenu(MainWindow& window, QObject* parent) : QObject(parent), window_(window) {
  QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
  add_opening(menu);
  menu.addSeparator();
  add_action(menu, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
  add_action(menu, "save_as", tr("Save &as…"), QKeySequence("Ctrl+Shift+S"), [this] { save_as(); });
  menu.addSeparator();
  add_exchange(menu);
  for (Page* page : window.pages()) menu.addActions(page->file_actions());
  menu.addSeparator();
  add_action(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { window_.close(); });

  connect(&storage_, &Storage::opened, this, remember_source);
  connect(&storage_, &Storage::saved, this, remember_source);
}

void FileMenu::add_opening(QMenu& menu) {
  add_action(menu, "new", tr("&New project"), QKeySequence::New, [this] {
    after_saving_work([&storage = storage_] { storage.start_empty(Preset::Photos); });
  });
  add_action(menu, "open", tr("&Open a project or a file of faces…"), QKeySequence::Open, [this] {
    const QString patterns = "*.eflab *." + to_qstrings(source_suffixes()).join(" *.");
    // A picture can be a contact sheet.
    open(Dialogs::open_file(
        &window_, tr("Open"),
        tr("Projects and face sets (%1)").arg(patterns) + ";;" + Dialogs::picture_filter()));
  });
  add_action(menu, "open_folder", tr("Open a &folder of faces…"), QKeySequence("Ctrl+Shift+O"),
             [this] { open(Dialogs::folder(&window_, tr("Open a folder of faces"))); });
  QMenu* recent = named("recent", menu.addMenu(tr("Open &recent")));
  connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fill_recent(*recent); });
  add_action(menu, "open_builtin", tr("Open the &built-in faces"), {}, [this] { open("builtin"); });
  QAction* att = add_action(menu, "open_att", {}, {}, [this] { open_att(); });
  const auto name_att = [this, att] {
    att->setText(QFileInfo::exists(to_qstring(att_.destination))
                     ? tr("Open the AT&&T faces")
                     : tr("&Download the AT&&T faces (3.8 MB)"));
  };
  name_att();
  connect(&menu, &QMenu::aboutToShow, this, name_att);
}

void FileMenu::add_exchange(QMenu& menu) {
  add_action(menu, "share", tr("S&hare with students…"), {}, [this] {
    auto* dialog = new ShareDialog(window_.document(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { window_.banner().show_notice(Tone::Success, dialog->outcome()); });
    dialog->open();
  });
  add_action(menu, "import_opencv", tr("&Import an OpenCV model…"), {}, [this] { import_model(); });
  QMenu& exports = *menu.addMenu(tr("&Export"));
  const auto add = [&](const char* name, const QString& text, ExportFormat format,
                       const QString& filter) {
    add_action(exports, name, text, {}, [=, this] { export_as(format, filter); });
  };
  add("export_png", tr("Mean face and eigenfaces as &pictures…"), ExportFormat::Png, {});
  add("export_npz", tr("&NumPy arrays…"), ExportFormat::Npz, tr("NumPy arrays (*.npz)"));
  add("export_csv", tr("&Weights as a table…"), ExportFormat::Csv, tr("CSV table (*.csv)"));
  add("export_data", tr("&Data matrix and labels…"), ExportFormat::Data,
      tr("NumPy arrays (*.npz);;CSV table (*.csv);;MATLAB file (*.mat)"));
  add("export_opencv", tr("&OpenCV model…"), ExportFormat::OpenCv,
      tr("YAML (*.yml *.yaml);;XML (*.xml)"));
}

QStringList FileMenu::recent_sources() { return QSettings().value("recent").toStringList(); }

void FileMenu::fill_recent(QMenu& menu) {
  menu.clear();
  for (const QString& source : recent_sources()) {
    add_action(menu, "open_recent", plain_menu_text(source), {}, [this, source] { open(source); });
  }
  menu.setDisabled(menu.isEmpty());
}

void FileMenu::after_saving_work(const std::function<void()>& go_on) {
  // Something may change while the save runs, so the question comes up again after it.
  const auto look_again = [&window = window_, go_on] { ask_later(window, go_on); };
  if (storage_.is_saving()) return storage_.after_save(look_again);
  if (!storage_.has_unsaved_work()) return go_on();
  QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                  tr("Save the changes to “%1”?").arg(storage_.name()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(QMessageBox::Save);
  const int answer = box.exec();
  if (answer == QMessageBox::Save) save(look_again);
  if (answer == QMessageBox::Discard) go_on();
}

void FileMenu::ask_later(MainWindow& window, const std::function<void()>& go_on) {
  QTimer::singleShot(0, &window, [&window, go_on] { window.file_menu().after_saving_work(go_on); });
}

void FileMenu::open(const QString& source) {
  if (!source.isEmpty()) after_saving_work([&storage = storage_, source] { storage.open(source); });
}

void FileMenu::save(const std::function<void()>& then) {
  if (storage_.path().isEmpty()) return save_as(then);
  storage_.save(storage_.path(), Storage::IfChanged::Refuse, then);
}

void FileMenu::save_as(const std::function<void()>& then) {
  const QString path = Dialogs::save_file(&window_, tr("Save the project"),
                                          QFileInfo(storage_.name()).completeBaseName(),
                                          tr("Eigenface Lab project (*.eflab)"));
  if (!path.isEmpty()) storage_.save(path, Storage::IfChanged::Overwrite, then);
}

void FileMenu::open_att() {
  if (QFileInfo::exists(to_qstring(att_.destination))) return open("att");
  downloading_.start(
      tr("AT&T faces"),
      [download = att_](const Job& job) {
        fetch(download, job);
        return true;
      },
      // Queued, since opening may ask a question, and other results must not wait for the answer.
      [this](bool) { QTimer::singleShot(0, this, [this] { open("att"); }); });
}

void FileMenu::import_model() {
  const QString title = tr("Import an OpenCV model");
  const QString path =
      Dialogs::open_file(&window_, title, tr("OpenCV models (*.yml *.yaml *.xml);;All files (*)"));
  if (path.isEmpty()) return;
  const QString answer = Dialogs::text(
      &window_, title,
      tr("The file does not say what shape its faces have. Width x height, in pixels:"), "92x112");
  if (answer.isEmpty()) return;
  try {
    const Size size = parse_size(answer.toStdString());
    after_saving_work([=, &storage = storage_] { storage.import_opencv(path, size); });
  } catch (const Error& error) {
    window_.banner().show_notice(Tone::Error, explained(error));
  }
}

void FileMenu::export_as(ExportFormat format, const QString& filter) {
  if (const auto obstacle = obstacle_to_export(window_.document().project(), format)) {
    return window_.banner().show_notice(Tone::Warning, translated(*obstacle));
  }
  const QString name = QFileInfo(storage_.name()).completeBaseName();
  const QString path = filter.isEmpty() ? Dialogs::folder(&window_, tr("Export into a folder"))
                                        : Dialogs::save_file(&window_, tr("Export"), name, filter);
  if (path.isEmpty()) return;
  exporting_.writes_files = true;
  exporting_.start(
      tr("Exporting"),
      [project = window_.document().project(), format, path,
       has_asked = !filter.isEmpty()](const Job& job) {
        return export_project(project, format, to_path(path), Output{"export", has_asked}, job);
      },
      [this, path](const auto&) {
        window_.statusBar()->showMessage(tr("Exported to %1").arg(path), 8000);
      });
}

}  // namespace eigenface::ui
