#pragma once

#include <filesystem>

#include "core/base/platform/process.h"

namespace eigenface {

/// The copy of a model that was packaged with the program, or else the one that the build found.
inline std::filesystem::path model_file(const std::filesystem::path& found_by_build) {
  const std::filesystem::path packaged =
      program_path().parent_path() / EIGENFACE_PACKAGED_MODELS / found_by_build.filename();
  std::error_code unreachable;
  return std::filesystem::is_regular_file(packaged, unreachable) ? packaged : found_by_build;
}

}  // namespace eigenface
