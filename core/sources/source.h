#pragma once

#include <string>
#include <vector>

#include "core/base/job.h"
#include "core/sources/face_set.h"

#pragma GCC visibility push(default)
namespace eigenface {

struct SourceOptions {
  /// Shell patterns, matched against each file's path in the source and against its name alone.
  /// One that matches a folder leaves out all that is in it.
  std::vector<std::string> exclude{};
};

/// Loads a folder, a zip, a list of `path;label` lines, `att` (once downloaded) or `builtin`.
/// A file that cannot be used goes to `skipped`; a source with no usable image throws `Error`.
FaceSet load_faces(const std::string& source, const SourceOptions& options = {},
                   const Job& job = {});

}  // namespace eigenface
#pragma GCC visibility pop
