#include "ui/document/storage.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <variant>

#include "core/exchange/opencv_model.h"
#include "core/exchange/opening.h"
#include "core/project/split.h"
#include "core/sources/import.h"
#include "core/sources/pictures.h"
#include "core/tables/table.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

constexpr int kDemoProbes = 2;

/// A small table of numbers, such as Fisher's irises. No row of it could be a face.
struct Measurements {};
using Source = std::variant<OpenedProject, Import, Measurements>;

bool holds_measurements(const QString& source) try {
  constexpr int kSmallestFace = 8 * 8;
  constexpr qint64 kMostBytes = 16 << 20;
  const QFileInfo file(source);
  if (!file.isFile() || file.size() > kMostBytes) return false;
  const int columns = read_table(to_path(source)).values.columns();
  return columns >= 2 && columns < kSmallestFace;
} catch (const Error&) {
  return false;
}

Source load(const QString& source, const SourceOptions& options, const Job& job) try {
  if (!is_demo(source) && is_project_file(to_path(source)))
    return open_project(to_path(source), job);
  Import import = begin_import(source.toStdString(), options, job);
  if (import.failure && holds_measurements(source)) return Measurements{};
  return import;
} catch (const Error&) {
  if (holds_measurements(source)) return Measurements{};
  throw;
}

}  // namespace

bool is_demo(const QString& source) { return source == "builtin" || source == "att"; }

bool names_a_source(const QString& path) {
  const QFileInfo file(path);
  const std::string suffix = file.suffix().toLower().toStdString();
  return file.isDir() || suffix == "eflab" || std::ranges::count(source_suffixes(), suffix) > 0;
}

FaceSet read_photos(const QStringList& paths, bool keeps_colour, const Job& job) {
  QFileInfoList files;
  for (const QString& path : paths) {
    const QFileInfo given(path);
    files << (given.isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{given});
  }
  FaceSet photos;
  for (const QFileInfo& file : files) {
    job.report(Message::tr("Reading pictures"), 1.0 * photos.size() / files.size());
    const std::string name = file.fileName().toStdString();
    try {
      photos.images.push_back(read_face(to_path(file.filePath()), keeps_colour));
      photos.images.back().name = name;
    } catch (const Error& why) {
      photos.skipped.push_back({name, Error(why.kind(), why.cause(), why.remedy()).message()});
    }
  }
  return photos;
}

Storage::Storage(Document& document)
    : document_(document),
      recovery_(document.tasks()),
      opening_(document.tasks()),
      saving_(document.tasks()),
      checking_(document.tasks(), std::chrono::milliseconds(100)) {
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Storage::check_file);
  connect(&document, &Document::changed, this, &Storage::follow);
  connect(&document, &Document::examining_changed, this, &Storage::save_if_examined);
  connect(&document.history(), &QUndoStack::indexChanged, this, &Storage::update_recovery);
  opening_.on_stopped = [this] {
    document_.set_opening(false);
    emit open_stopped();
  };
  saving_.on_stopped = [this] {
    after_save_.clear();
    last_seen_ = file_.revision;
    check_file();
  };
}

QString Storage::path() const { return to_qstring(file_.path); }

QString Storage::name() const {
  const QString source = QString::fromStdString(document_.edited().faces.source);
  if (!path().isEmpty()) return QFileInfo(path()).fileName();
  if (source == "builtin") return tr("Built-in faces");
  if (source == "att") return tr("AT&T faces");
  return source.isEmpty() ? tr("Untitled") : QFileInfo(source).fileName();
}

bool Storage::has_unsaved_work() const {
  if (document_.is_examining()) return true;
  const Snapshot& now = document_.snapshot();
  return file_.path.empty() ? now.faces_revision != written_.faces_revision
                            : now.revision != written_.revision;
}

template <typename Read, typename Adopt>
void Storage::replace_with(const QString& title, Read read, Adopt take) {
  document_.set_opening(true);
  opening_.start(title, read, [this, take, asked_at = document_.snapshot().revision](auto result) {
    const bool is_changed = document_.is_examining() ||
                            (document_.snapshot().revision != asked_at && has_unsaved_work());
    if (!is_changed && !is_saving()) return take(std::move(result));
    document_.set_opening(false);
    emit ready_to_replace([take, result] { take(result); });
  });
}

void Storage::open(const QString& source, const RecipeOptions& recipe, const SourceOptions& options,
                   bool names_preset) {
  const QString full =
      is_demo(source) ? source : QDir::cleanPath(QFileInfo(source).absoluteFilePath());
  const SourceRequest request{full.toStdString(), options, recipe, names_preset};
  const auto take = [this, full, request](Project project, const Revision& revision) {
    const RecipeOptions asked = request.recipe_for(project);
    if (revision.empty()) project.options = asked;
    if (is_demo(full))
      project = with_protocol(std::move(project), {Protocol::Kind::Last, kDemoProbes});
    adopt(std::move(project), {revision.empty() ? "" : to_path(full), revision});
    document_.set_options(asked);
    emit opened(full);
  };
  replace_with(
      tr("Opening"),
      [full, reading = request.source_options()](const Job& job) {
        return load(full, reading, job);
      },
      [this, full, take](Source loaded) {
        if (auto* file = std::get_if<OpenedProject>(&loaded))
          return take(std::move(file->project), file->revision);
        auto* import = std::get_if<Import>(&loaded);
        if (import && !import->needs_preview()) return take({std::move(import->faces)}, {});
        document_.set_opening(false);
        if (import)
          return preview(*import, [take](FaceSet faces) { take({std::move(faces)}, {}); });
        emit table_found(full);
      });
}

void Storage::import_opencv(const QString& model, Size size) {
  replace_with(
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
  replace_with(
      tr("Restoring"),
      [recovery_folder](const Job& job) { return read_copy(to_path(recovery_folder), job); },
      [this, recovery_folder](Project project) {
        adopt(std::move(project), origin_of_copy(to_path(recovery_folder)));
        written_.revision = written_.faces_revision = -1;
        recovery_.take_over(recovery_folder);
        emit state_changed();
      });
}

void Storage::adopt(Project project, const ProjectFile& file) {
  set_file(file);
  document_.reset(std::move(project));
}

void Storage::follow(Changes changes) {
  if (!(changes & Change::Opened)) {
    emit state_changed();
    return;
  }
  written_ = {document_.snapshot().revision, document_.snapshot().faces_revision};
  opened_revision_ = written_.revision;
  after_save_.clear();
  waiting_saves_.clear();
  update_recovery();
}

void Storage::set_file(const ProjectFile& file) {
  checking_.cancel();
  if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
  file_ = file;
  last_seen_ = file.revision;
  document_.set_file(path());
  if (QFileInfo::exists(path())) watcher_.addPath(path());
}

void Storage::save(const QString& path, IfChanged if_changed, std::function<void()> then) {
  // The file's revision to expect is known only when the running save ends.
  const auto again = [=, this] { save(path, if_changed, then); };
  if (saving_.is_running()) return after_save(again);
  if (document_.is_examining()) return waiting_saves_.push_back(again);
  const std::filesystem::path file = to_path(path);
  std::optional<Revision> expected;
  if (file == file_.path && if_changed == IfChanged::Refuse) expected = file_.revision;
  if (then) after_save(std::move(then));
  const Snapshot& snapshot = document_.snapshot();
  saving_.start(
      tr("Saving"),
      [snapshot, finder = document_.finder(), file, expected](const Job& job) {
        return save_project(fit_to_save(snapshot, *finder, job), file, expected, job);
      },
      [this, file, path,
       now = Written{snapshot.revision, snapshot.faces_revision}](const Revision& revision) {
        if (now.revision < opened_revision_) return;
        written_ = now;
        set_file({file, revision});
        update_recovery();
        emit saved(path);
        for (const auto& next : std::exchange(after_save_, {})) next();
      });
}

void Storage::save_if_examined() {
  if (!document_.is_examining()) {
    for (const auto& waiting : std::exchange(waiting_saves_, {})) waiting();
  }
  emit state_changed();
}

void Storage::after_save(std::function<void()> then) { after_save_.push_back(std::move(then)); }

void Storage::check_file() {
  if (path().isEmpty()) return;
  checking_.start(
      {}, [file = file_.path](const Job&) { return revision_of(file); },
      [this](const Revision& revision) {
        // A file that is replaced drops out of the watch.
        if (watcher_.files().isEmpty() && !revision.empty()) watcher_.addPath(path());
        if (saving_.is_running() || std::exchange(last_seen_, revision) == revision) return;
        emit changed_on_disk();
      });
}

void Storage::update_recovery() {
  if (document_.snapshot().faces_revision != written_.faces_revision) {
    recovery_.keep(document_.snapshot(), document_.finder(), file_);
  } else {
    recovery_.discard();
  }
  emit state_changed();
}

}  // namespace eigenface::ui
