#pragma once

#include <QMainWindow>
#include <QPointer>
#include <memory>
#include <vector>

#include "ui/document/document.h"
#include "ui/document/storage.h"

class QButtonGroup;
class QMimeData;
class QStackedWidget;

namespace eigenface::ui {

class Banner;
class FileMenu;
class ModelBar;
class Notices;
class Page;

/// Holds the document, and the pages, bar and menus around it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// Starts with no faces. `threads` limits background work; 0 means one for each core.
  explicit MainWindow(int threads = 0);
  ~MainWindow() override;

  Document& document() { return document_; }
  Storage& storage() { return storage_; }
  Banner& banner() { return *banner_; }
  FileMenu& file_menu() { return *file_menu_; }

  const std::vector<Page*>& pages() const { return pages_; }
  Page* current_page() const;
  void show_page(const QString& id);
  /// Starts an empty `photos` project, and enrols.
  void start_friends();

  /// Builds the pages and menus anew in that language, as soon as that would interrupt no work.
  void switch_language(const QString& code);

 protected:
  /// Sees all of the application's events.
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void try_to_switch_language();
  void rebuild();
  void add_page(Page* page);
  QWidget* make_sidebar();
  void fit_bar_to_page();
  void show_title();
  void enrol(const QString& person);
  /// `start_friends`, unless such a project is open and has people.
  void recognize_friends();
  /// Takes what was dropped or pasted.
  void take(const QMimeData& offer);
  bool may_drop_unfinished_work();

  void fill_edit_menu(QMenu& menu);
  void fill_view_menu(QMenu& menu);
  void fill_help_menu(QMenu& menu);
  void show_about();

  /// What is open, how it was trained, and whose faces they are.
  QWidget* make_summary();
  /// What runs in the background, how far it is, and Cancel.
  QWidget* make_work_area();

  Document document_;
  Storage storage_;
  std::vector<Page*> pages_;
  QButtonGroup* sidebar_ = nullptr;
  ModelBar* bar_ = nullptr;
  QStackedWidget* stack_ = nullptr;
  Banner* banner_ = nullptr;
  FileMenu* file_menu_ = nullptr;
  std::unique_ptr<Notices> notices_;
  QString wanted_language_;
  QTimer switching_;
  QPointer<QObject> pressed_;
  bool may_close_ = false;
};

}  // namespace eigenface::ui
