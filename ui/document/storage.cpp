#include "ui/document/storage.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

#include "core/base/text.h"
#include "core/project/exchange/opencv_import.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

constexpr int kDemoProbes = 2;

OpenedProject load(const QString& source, const SourceOptions& options, const Job& job) {
  if (!is_demo(source) && is_project_file(to_path(source)))
    return open_project(to_path(source), job);
  Project project = open_source(source.toStdString(), options, job);
  if (is_demo(source)) project.faces = hold_out_last(std::move(project.faces), kDemoProbes);
  return {std::move(project), {}};
}

}  // namespace

bool is_demo(const QString& source) { return source == "builtin" || source == "att"; }

bool names_a_source(const QString& path) {
  static const QStringList suffixes{"zip", "eflab", "csv", "tsv", "txt"};
  const QFileInfo file(path);
  return file.isDir() || suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

Storage::Storage(Document& document)
    : document_(document),
      recovery_(document.tasks()),
      opening_(document.tasks()),
      saving_(document.tasks()),
      checking_(document.tasks(), std::chrono::milliseconds(100)) {
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Storage::check_file);
  connect(&document.history(), &QUndoStack::cleanChanged, this, &Storage::update_recovery);
  connect(&document.history(), &QUndoStack::indexChanged, this, &Storage::update_recovery);
  opening_.on_stopped = [this] {
    document_.set_opening(false);
    emit open_stopped();
  };
  saving_.on_stopped = [this] {
    after_save_ = {};
    last_seen_ = file_.revision;
    check_file();
  };
}

QString Storage::name() const {
  const QString source = QString::fromStdString(document_.edited().faces.source);
  if (!path().isEmpty()) return QFileInfo(path()).fileName();
  if (source == "builtin") return tr("Built-in faces");
  if (source == "att") return tr("AT&T faces");
  return source.isEmpty() ? tr("Untitled") : QFileInfo(source).fileName();
}

bool Storage::has_unsaved_work() const {
  return !document_.history().isClean() && (!path().isEmpty() || document_.draft()->has_edits);
}

void Storage::open(const QString& source, const RecipeOptions& recipe,
                   const SourceOptions& options) {
  const QString full =
      is_demo(source) ? source : QDir::cleanPath(QFileInfo(source).absoluteFilePath());
  document_.set_opening(true);
  opening_.start(
      tr("Opening"), [full, options](const Job& job) { return load(full, options, job); },
      [this, full, recipe](OpenedProject loaded) {
        const bool is_file = !loaded.revision.empty();
        if (!is_file) loaded.project.options = recipe;
        adopt(std::move(loaded.project), {is_file ? full : QString(), loaded.revision});
        if (is_file && recipe != RecipeOptions{}) document_.set_options(recipe);
        emit opened(full);
      });
}

void Storage::import_opencv(const QString& model, Size size) {
  opening_.start(
      tr("Importing"),
      [file = to_path(model), size](const Job& job) {
        return import_opencv_model(file, size, job);
      },
      [this](Update imported) { adopt(std::move(imported.project), {}); });
}

void Storage::start_empty(Preset preset) {
  opening_.cancel();
  adopt({.faces = {}, .options = {.preset = preset}}, {});
}

void Storage::restore(const QString& recovery_folder) {
  opening_.start(
      tr("Restoring"),
      [recovery_folder](const Job& job) { return Recovery::read(recovery_folder, job); },
      [this, recovery_folder](Project project) {
        adopt(std::move(project), Recovery::origin_of(recovery_folder));
        recovery_.take_over(recovery_folder);
        document_.draft()->has_edits = true;
        document_.history().resetClean();
      });
}

void Storage::adopt(Project project, const ProjectFile& file) {
  ++openings_;
  saved_people_ = people_of(project);
  set_file(file);
  document_.reset(std::move(project));
  update_recovery();
}

void Storage::set_file(const ProjectFile& file) {
  checking_.cancel();
  if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
  file_ = file;
  last_seen_ = file.revision;
  if (QFileInfo::exists(path())) watcher_.addPath(path());
}

void Storage::save(const QString& path, IfChanged if_changed, std::function<void()> then) {
  if (saving_.is_running()) {
    // The revision to expect is known only when the running save ends.
    after_save_ = [=, this] { save(path, if_changed, then); };
    return;
  }
  std::optional<Revision> expected;
  if (path == file_.path && if_changed == IfChanged::Refuse) expected = file_.revision;
  after_save_ = std::move(then);
  saving_.start(
      tr("Saving"),
      [draft = *document_.draft(), finder = document_.finder(), path, expected](const Job& job) {
        return save_project(made_ready(draft, *finder, job).project, to_path(path), expected, job);
      },
      [this, path, draft = document_.draft(), opening = openings_](const Revision& revision) {
        if (opening != openings_) return;
        finish_save(draft, {path, revision});
        if (const auto next = std::exchange(after_save_, {})) next();
      });
}

void Storage::finish_save(const std::shared_ptr<Draft>& draft, const ProjectFile& file) {
  const auto before = std::exchange(saved_people_, people_of(draft->project));
  if (!std::ranges::includes(saved_people_, before, natural_less))
    Recovery::discard_all_of(file.path);
  set_file(file);
  recovery_.discard();
  if (draft == document_.draft()) {
    document_.history().setClean();
  } else {
    document_.history().resetClean();
  }
  update_recovery();
  emit saved(file.path);
}

void Storage::check_file() {
  if (path().isEmpty()) return;
  checking_.start(
      {}, [file = to_path(path())](const Job&) { return revision_of(file); },
      [this](const Revision& revision) {
        // A file that is replaced drops out of the watch.
        if (watcher_.files().isEmpty() && !revision.empty()) watcher_.addPath(path());
        if (saving_.is_running() || std::exchange(last_seen_, revision) == revision) return;
        emit changed_on_disk();
      });
}

void Storage::update_recovery() {
  if (has_unsaved_work() && document_.draft()->has_edits) {
    recovery_.keep(*document_.draft(), document_.finder(), file_);
  } else {
    recovery_.discard();
  }
  emit state_changed();
}

}  // namespace eigenface::ui
