#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <functional>

#include "core/project/project_file.h"
#include "ui/document/document.h"
#include "ui/document/recovery.h"

namespace eigenface::ui {

/// Whether a SOURCE is one of the ready-made sets.
bool is_demo(const QString& source);
/// Whether a dropped file is meant to be opened, and not to be looked at as a picture.
bool names_a_source(const QString& path);

/// Where the document came from and where it is saved. All of its work is in the background.
class Storage : public QObject {
  Q_OBJECT

 public:
  explicit Storage(Document& document);

  /// The project file; empty until there is one.
  const QString& path() const { return file_.path; }
  /// For the title bar.
  QString name() const;
  /// Whether closing now would lose something that took effort.
  bool has_unsaved_work() const;

  /// Opens any SOURCE. A demo set gets each person's last two images held out. A saved project
  /// keeps its recipe unless `recipe` asks for something.
  void open(const QString& source, const RecipeOptions& recipe = {},
            const SourceOptions& options = {});
  void import_opencv(const QString& model, Size size);
  /// A project with no images and no file.
  void start_empty(Preset preset);
  /// Takes up the work that a crash left behind.
  void restore(const QString& recovery_folder);

  enum class IfChanged { Refuse, Overwrite };
  /// Calls `then` only after a good save. `if_changed` is about another program's changes.
  void save(const QString& path, IfChanged if_changed, std::function<void()> then = {});

 signals:
  /// `name`, `path` or `has_unsaved_work` may differ.
  void state_changed();
  void opened(const QString& source);
  /// Opening failed or was cancelled, and the document is as it was.
  void open_stopped();
  void saved(const QString& path);
  /// Another program has replaced or removed the file.
  void changed_on_disk();

 private:
  void adopt(Project project, const ProjectFile& file);
  void set_file(const ProjectFile& file);
  void finish_save(const std::shared_ptr<Draft>& draft, const ProjectFile& file);
  void check_file();
  void update_recovery();

  Document& document_;
  ProjectFile file_;
  Revision last_seen_;
  std::vector<std::string> saved_people_;
  int openings_ = 0;
  std::function<void()> after_save_;
  QFileSystemWatcher watcher_;
  Recovery recovery_;
  Task opening_;
  Task saving_;
  Task checking_;
};

}  // namespace eigenface::ui
