#pragma once

#include <filesystem>
#include <memory>

#include "core/base/files.h"
#include "core/base/job.h"
#include "core/base/platform/open_file.h"
#include "core/base/platform/process.h"

namespace eigenface {

/// A private file beside another, which either takes its place whole or is removed.
///
/// A file has one name for its draft, so the draft is also the lock that makes writers take
/// turns, and one that a killed program left is removed by the next save.
class Draft {
 public:
  /// Waits for another program's save to end.
  Draft(const std::filesystem::path& file, const Job& job);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// Sets the disk to work on what is written so far, so that `commit` has less to wait for.
  void start_flushing() const { file_->start_flushing(); }
  /// Flushes the draft to disk and renames it over the file.
  void commit();

 private:
  bool try_to_claim();

  std::filesystem::path named_;
  std::filesystem::path target_;  ///< The file, or where it links to.
  std::filesystem::path path_;
  std::unique_ptr<OpenFile> file_;
  ThreadSetting size_limit_ = survive_file_size_limit();
};

}  // namespace eigenface
