#include "ui/document/recovery.h"

#include <QDir>
#include <QTemporaryDir>

#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

std::unique_ptr<QLockFile> try_to_lock(const QString& folder) {
  auto lock = std::make_unique<QLockFile>(folder + "/lock");
  lock->setStaleLockTime(0);
  return lock->tryLock() ? std::move(lock) : nullptr;
}

/// A model that training gives back is not worth the wait.
Project worth_keeping(const Snapshot& snapshot, const FaceFinder& finder, const Job& job) {
  if (!can_train_again(snapshot)) return fit_to_save(snapshot, finder, job);
  Project project = snapshot.project;
  project.model.reset();
  return project;
}

}  // namespace

Recovery::Recovery(Tasks& tasks) : writing_(tasks, std::chrono::milliseconds(100)) {}

void Recovery::keep(const Snapshot& snapshot, std::shared_ptr<const FaceFinder> finder,
                    const ProjectFile& origin) {
  // Forgetting someone may have taken the folder away.
  if (!QFileInfo::exists(folder_)) {
    QDir().mkpath(to_qstring(recovery_root()));
    QTemporaryDir fresh(to_qstring(recovery_root() / "XXXXXX"));  // Made for its owner alone.
    if (!fresh.isValid()) return;
    fresh.setAutoRemove(false);
    take_over(fresh.path());
  }
  writing_.start(
      {},
      [snapshot, finder, origin, folder = to_path(folder_),
       discarded = discarded_](const Job& job) {
        write_copy(folder, worth_keeping(snapshot, *finder, job), origin, job);
        if (*discarded) std::filesystem::remove_all(folder);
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
  const QDir root(to_qstring(recovery_root()));
  for (const QFileInfo& entry : root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
    const QString folder = entry.filePath();
    if (!try_to_lock(folder)) continue;
    if (QFileInfo::exists(to_qstring(project_in_copy(to_path(folder))))) {
      folders << folder;
    } else {
      QDir(folder).removeRecursively();
    }
  }
  return folders;
}

}  // namespace eigenface::ui
