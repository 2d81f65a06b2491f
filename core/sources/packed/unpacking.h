#pragma once

#include <filesystem>
#include <string>

#include "core/base/job.h"
#include "core/sources/packed/archive_reader.h"

namespace eigenface::packed {

/// A private temporary folder for members that only open as files. It goes when this does.
class Unpacking {
 public:
  explicit Unpacking(std::string archive_path);
  ~Unpacking();
  Unpacking(const Unpacking&) = delete;
  Unpacking& operator=(const Unpacking&) = delete;

  /// Writes the reader's current member, under a name that cannot lead out of the folder, and
  /// returns its path. Throws an `Error` that names the archive.
  std::string unpack(ArchiveReader& reader, const Member& member, const Job& job);

 private:
  std::string archive_path_;
  std::filesystem::path folder_;
  int files_ = 0;
  std::int64_t bytes_ = 0;
};

}  // namespace eigenface::packed
