#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <functional>

#include "core/project/project_file.h"
#include "core/sources/source.h"
#include "ui/document/document.h"
#include "ui/document/recovery.h"

namespace eigenface {
struct Import;
}

namespace eigenface::ui {

/// Whether a SOURCE is one of the ready-made sets.
bool is_demo(const QString& source);
/// Whether a dropped file is meant to be opened, and not to be looked at as a picture.
bool names_a_source(const QString& path);
/// Pictures to enrol, named after their files. A folder stands for the files in it, and a file
/// that cannot be read is skipped.
FaceSet read_photos(const QStringList& paths, bool keeps_colour, const Job& job);

/// Where the document came from and where it is saved. All of its work is in the background.
class Storage : public QObject {
  Q_OBJECT

 public:
  explicit Storage(Document& document);

  /// The project file; empty until there is one.
  QString path() const;
  /// For the title bar.
  QString name() const;
  /// Whether the current revision is not the one in the file. Without a file only edited faces
  /// count, since the rest is quick to repeat.
  bool has_unsaved_work() const;
  bool is_saving() const { return saving_.is_running() || !waiting_saves_.empty(); }

  /// Opens any SOURCE. A demo set gets each person's last two images held out. `recipe` and
  /// `names_preset` change a saved project's recipe as `overridden` says.
  void open(const QString& source, const RecipeOptions& recipe = {},
            const SourceOptions& options = {}, bool names_preset = false);
  void import_opencv(const QString& model, Size size);
  /// A project with no images and no file.
  void start_empty(Preset preset);
  /// Takes up the work that a crash left behind.
  void restore(const QString& recovery_folder);

  enum class IfChanged { Refuse, Overwrite };
  /// Calls `then` only after a good save. `if_changed` is about another program's changes.
  void save(const QString& path, IfChanged if_changed, std::function<void()> then = {});
  /// Calls `then` when the running save has ended well.
  void after_save(std::function<void()> then);

  /// Asked about a source that can be read in several ways. It calls `accept`, or nothing.
  std::function<void(Import& import, const std::function<void(FaceSet)>& accept)> preview;

 signals:
  /// `name`, `path` or `has_unsaved_work` may differ.
  void state_changed();
  void opened(const QString& source);
  /// Opening failed or was cancelled, and the document is as it was.
  void open_stopped();
  /// Another project has been read, but this one was changed meanwhile or is still being saved.
  /// Call `replace` once it is safe to drop.
  void ready_to_replace(const std::function<void()>& replace);
  /// The source holds measurements and no faces. The document is as it was.
  void table_found(const QString& path);
  void saved(const QString& path);
  /// Another program has replaced or removed the file.
  void changed_on_disk();

 private:
  /// Which snapshot was last opened or written.
  struct Written {
    int revision = -1;
    int faces_revision = -1;
  };

  template <typename Read, typename Adopt>
  void replace_with(const QString& title, Read read, Adopt take);
  void adopt(Project project, const ProjectFile& file);
  void set_file(const ProjectFile& file);
  void follow(Changes changes);
  void save_if_examined();
  void check_file();
  void update_recovery();

  Document& document_;
  ProjectFile file_;
  Revision last_seen_;
  Written written_{0, 0};
  int opened_revision_ = 0;
  std::vector<std::function<void()>> after_save_;
  std::vector<std::function<void()>> waiting_saves_;  ///< For pictures that are being examined.
  QFileSystemWatcher watcher_;
  Recovery recovery_;
  Task opening_;
  Task saving_;
  Task checking_;
};

}  // namespace eigenface::ui
