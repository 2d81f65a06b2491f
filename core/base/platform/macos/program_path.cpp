#include <mach-o/dyld.h>

#include <cstdint>

#include "core/base/platform/process.h"

namespace eigenface {

std::filesystem::path program_path() {
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string name(size, '\0');
  _NSGetExecutablePath(name.data(), &size);
  std::error_code gone;
  return std::filesystem::canonical(name.c_str(), gone);
}

}  // namespace eigenface
