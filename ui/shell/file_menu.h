#pragma once

#include <QMenu>
#include <functional>

#include "core/exchange/export.h"
#include "core/sources/download.h"
#include "ui/shell/main_window.h"

namespace eigenface::ui {

/// The File menu, and the questions that go with opening, saving and exporting.
class FileMenu : public QObject {
  Q_OBJECT

 public:
  FileMenu(MainWindow& window, QObject* parent);

  /// Waits for a running save and offers to save unsaved work, then goes on unless the user cancels
  /// or the save fails. That may be after this menu is gone.
  void after_saving_work(const std::function<void()>& go_on);
  /// The same from a task's result, where a question would hold up the other results.
  static void ask_later(MainWindow& window, const std::function<void()>& go_on);
  void open(const QString& source);
  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});
  /// Opens the AT&T faces, fetching them first if they are not here yet.
  void open_att();
  /// Replaces the AT&T archive's address and checksum, as a mirror needs.
  void set_att_download(Download download) { att_ = std::move(download); }

  /// Newest first.
  static QStringList recent_sources();

 private:
  void add_opening(QMenu& menu);
  void add_exchange(QMenu& menu);
  void fill_recent(QMenu& menu);
  void import_model();
  void export_as(ExportFormat format, const QString& filter);

  MainWindow& window_;
  Storage& storage_ = window_.storage();
  Download att_ = att_download();
  Task downloading_{window_.document().tasks()};
  Task exporting_{window_.document().tasks()};
};

}  // namespace eigenface::ui
