#include "core/base/platform/process.h"

namespace eigenface {

std::filesystem::path program_path() {
  std::error_code no_proc;
  return std::filesystem::read_symlink("/proc/self/exe", no_proc);
}

}  // namespace eigenface
