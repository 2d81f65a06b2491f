#include "core/base/platform/memory_size.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace eigenface {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();

/// The bytes on a line such as "MemAvailable: 123 kB".
std::optional<double> listed_bytes(const std::filesystem::path& file, std::string_view key) {
  std::ifstream in(file);
  double kilobytes = 0;
  for (std::string word; in >> word;) {
    if (word == key && in >> kilobytes) return kilobytes * 1024;
  }
  return std::nullopt;
}

/// The least limit of this process's control groups and those above them, in version 1 or 2.
double control_group_limit(const std::filesystem::path& root) {
  double least = kUnlimited;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    std::filesystem::path folder = root / (unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
    const std::filesystem::path group = line.substr(line.find(':', line.find(':') + 1) + 1);
    for (const std::filesystem::path& part : group) {
      folder /= part.relative_path();
      std::ifstream in(folder / (unified ? "memory.max" : "memory.limit_in_bytes"));
      if (double limit = 0; in >> limit) least = std::min(least, limit);
    }
  }
  return least;
}

double process_limit(int resource) {
  rlimit limit{};
  const bool limited = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  return limited ? static_cast<double>(limit.rlim_cur) : kUnlimited;
}

}  // namespace

double installed_memory() {
  return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double available_memory(const std::filesystem::path& root) {
  const auto used = [&](std::string_view key) {
    return listed_bytes(root / "proc/self/status", key).value_or(0);
  };
  return std::max(
      0.0,
      std::min({listed_bytes(root / "proc/meminfo", "MemAvailable:").value_or(installed_memory()),
                control_group_limit(root) - used("VmRSS:"),
                process_limit(RLIMIT_AS) - used("VmSize:"),
                process_limit(RLIMIT_DATA) - used("VmData:")}));
}

}  // namespace eigenface
