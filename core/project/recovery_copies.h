#pragma once

// The window keeps unsaved work in one folder for each project, below `recovery_root()`.

#include <filesystem>

#include "core/project/project_file.h"

namespace eigenface {

/// A project file as it was when it was last opened or saved. Empty for a project without one.
struct ProjectFile {
  std::filesystem::path path;
  Revision revision;
};

std::filesystem::path recovery_root();

/// The file that the copy in `folder` would be saved to.
ProjectFile origin_of_copy(const std::filesystem::path& folder);
void set_origin_of_copy(const std::filesystem::path& folder, const ProjectFile& origin);

/// Deletes every copy of this project, as forgetting someone must, and says how many there were.
int discard_recovery_copies(const std::filesystem::path& project);

}  // namespace eigenface
