#pragma once

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <string>

namespace eigenface {

/// Makes a new temporary folder that only this user can enter. Empty if that fails.
inline std::filesystem::path make_private_folder() {
  std::error_code failure;
  std::string name = std::filesystem::temp_directory_path(failure) / "eigenface-XXXXXX";
  return !failure && mkdtemp(name.data()) ? name : "";
}

}  // namespace eigenface
