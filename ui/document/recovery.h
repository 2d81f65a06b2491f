#pragma once

#include <QLockFile>
#include <QStringList>
#include <atomic>
#include <memory>

#include "core/project/recovery_copies.h"
#include "ui/document/snapshot.h"
#include "ui/document/tasks.h"

namespace eigenface::ui {

/// A copy of unsaved work, in a locked folder that only its owner can read. A folder that is
/// still there but no longer locked was left by a crash.
class Recovery {
 public:
  explicit Recovery(Tasks& tasks);
  ~Recovery() { discard(); }

  void keep(const Snapshot& snapshot, std::shared_ptr<const FaceFinder> finder,
            const ProjectFile& origin);
  void discard();
  /// Goes on in a folder that a crash left.
  void take_over(const QString& folder);

  /// The folders that crashes left, newest first.
  static QStringList abandoned();

 private:
  QString folder_;
  std::unique_ptr<QLockFile> lock_;
  std::shared_ptr<std::atomic<bool>> discarded_;
  Task writing_;
};

}  // namespace eigenface::ui
