#include "core/project/recovery_copies.h"

#include <fstream>

#include "core/base/files.h"

namespace eigenface {

std::filesystem::path recovery_root() { return user_data_folder() / "recovery"; }

ProjectFile origin_of_copy(const std::filesystem::path& folder) {
  std::ifstream file(folder / "origin");
  Revision revision;
  std::string path;
  std::getline(file, revision);
  std::getline(file, path, '\0');
  return {path, revision};
}

void set_origin_of_copy(const std::filesystem::path& folder, const ProjectFile& origin) {
  write_file(folder / "origin", origin.revision + '\n' + origin.path.string());
}

int discard_recovery_copies(const std::filesystem::path& project) {
  int count = 0;
  std::error_code ignored;
  for (const auto& folder : std::filesystem::directory_iterator(recovery_root(), ignored)) {
    if (!std::filesystem::equivalent(origin_of_copy(folder).path, project, ignored)) continue;
    std::filesystem::remove_all(folder, ignored);
    if (!std::filesystem::exists(folder, ignored)) ++count;
  }
  return count;
}

}  // namespace eigenface
