#include "tests/support/scratch_folder.h"

#include <fstream>
#include <stdexcept>

#include "core/base/platform/file_system.h"

namespace eigenface::test {

ScratchFolder::ScratchFolder() : path_(make_private_folder()) {
  if (path_.empty()) throw std::runtime_error("Cannot create a temporary folder.");
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace eigenface::test
