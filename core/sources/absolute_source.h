#pragma once

#include <filesystem>
#include <string>

namespace eigenface {

/// A SOURCE that means the same from any working folder.
inline std::string absolute_source(const std::string& source) {
  if (source.empty() || source == "builtin" || source == "att") return source;
  return std::filesystem::absolute(source).lexically_normal().string();
}

}  // namespace eigenface
