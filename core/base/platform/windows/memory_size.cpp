#include "core/base/platform/memory_size.h"

#include <algorithm>

#include "core/base/platform/windows/win32.h"

namespace eigenface {
namespace {

MEMORYSTATUSEX memory_status() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status;
}

}  // namespace

double installed_memory() { return static_cast<double>(memory_status().ullTotalPhys); }

double available_memory(const std::filesystem::path& /*root*/) {
  const MEMORYSTATUSEX status = memory_status();
  return static_cast<double>(std::min(status.ullAvailPhys, status.ullAvailPageFile));
}

}  // namespace eigenface
