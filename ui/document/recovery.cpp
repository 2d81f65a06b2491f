#include "ui/document/recovery.h"

#include <QDir>
#include <QTemporaryDir>

#include "core/base/files.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

QDir recovery_root() { return to_qstring(user_data_folder() / "recovery"); }
QString project_in(const QString& folder) { return folder + "/project.eflab"; }
QString origin_in(const QString& folder) { return folder + "/origin"; }

std::unique_ptr<QLockFile> try_to_lock(const QString& folder) {
  auto lock = std::make_unique<QLockFile>(folder + "/lock");
  lock->setStaleLockTime(0);
  return lock->tryLock() ? std::move(lock) : nullptr;
}

/// A model that training gives back is not worth the wait.
Project worth_keeping(Draft draft, const FaceFinder& finder, const Job& job) {
  if (draft.project.imported || draft.space == Space::Keep)
    return made_ready(draft, finder, job).project;
  draft.project.model.reset();
  return draft.project;
}

}  // namespace

Recovery::Recovery(Tasks& tasks) : writing_(tasks, std::chrono::milliseconds(100)) {}

void Recovery::keep(const Draft& draft, std::shared_ptr<const FaceFinder> finder,
                    const ProjectFile& origin) {
  if (folder_.isEmpty()) {
    recovery_root().mkpath(".");
    QTemporaryDir fresh(recovery_root().filePath("XXXXXX"));  // Made for its owner alone.
    if (!fresh.isValid()) return;
    fresh.setAutoRemove(false);
    take_over(fresh.path());
  }
  writing_.start(
      {},
      [draft, finder, origin, folder = folder_, discarded = discarded_](const Job& job) {
        write_file(to_path(origin_in(folder)), origin.revision + '\n' + origin.path.toStdString());
        save_project(worth_keeping(draft, *finder, job), to_path(project_in(folder)), {}, job);
        if (*discarded) std::filesystem::remove_all(to_path(folder));
        return true;
      },
      [](bool) {});
}

void Recovery::discard() {
  if (folder_.isEmpty()) return;
  *discarded_ = true;
  writing_.cancel();
  lock_.reset();
  QDir(std::exchange(folder_, {})).removeRecursively();
}

void Recovery::take_over(const QString& folder) {
  discard();
  folder_ = folder;
  lock_ = try_to_lock(folder);
  discarded_ = std::make_shared<std::atomic<bool>>(false);
}

QStringList Recovery::abandoned() {
  QStringList folders;
  for (const QFileInfo& entry :
       recovery_root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
    const QString folder = entry.filePath();
    if (!try_to_lock(folder)) continue;
    if (QFileInfo::exists(project_in(folder))) {
      folders << folder;
    } else {
      QDir(folder).removeRecursively();
    }
  }
  return folders;
}

Project Recovery::read(const QString& folder, const Job& job) {
  return open_project(to_path(project_in(folder)), job).project;
}

ProjectFile Recovery::origin_of(const QString& folder) {
  QFile file(origin_in(folder));
  if (!file.open(QIODevice::ReadOnly)) return {};
  const Revision revision = file.readLine().trimmed().toStdString();
  return {QString::fromUtf8(file.readAll()), revision};
}

void Recovery::discard_all_of(const QString& project_path) {
  for (const QString& folder : abandoned()) {
    if (origin_of(folder).path == project_path) QDir(folder).removeRecursively();
  }
}

}  // namespace eigenface::ui
