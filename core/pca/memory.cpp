#include "core/pca/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/pca/kernels/kernel_table.h"
#include "core/pca/linear/symmetric_matrix.h"

namespace eigenface {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
constexpr double kMegabyte = 1e6;
constexpr int kUsualComponents = 400;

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

std::int64_t megabytes(double bytes) { return std::llround(bytes / kMegabyte); }

void require_memory(int samples, int dimensions,
                    const std::function<double(int pixels)>& bytes_at) {
  const double needed = bytes_at(dimensions);
  if (fits_in_memory(needed)) return;
  const double available = available_memory();
  // The size to suggest leaves room for samples, eigenfaces, and what is free to change.
  const auto whole_job = [&](int pixels) {
    return std::max(bytes_at(pixels),
                    1.0 * samples * pixels + memory_for_fit(samples, pixels, kUsualComponents));
  };
  int side = static_cast<int>(std::sqrt(dimensions));
  while (side > 1 && whole_job(side * side) > 0.7 * available) --side;
  throw Error(
      ErrorKind::TooLarge,
      Message::tr("Training on {0} images of {1} pixels needs {2} MB of memory, and {3} MB "
                  "is free.")
          .with(samples, dimensions, megabytes(needed), megabytes(available)),
      Message::tr("Use fewer images, or smaller ones: --size {0}x{0} would fit.").with(side));
}

}  // namespace

double available_memory(const std::filesystem::path& root) {
  const auto used = [&](std::string_view key) {
    return listed_bytes(root / "proc/self/status", key).value_or(0);
  };
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return std::max(
      0.0, std::min({listed_bytes(root / "proc/meminfo", "MemAvailable:").value_or(installed),
                     control_group_limit(root) - used("VmRSS:"),
                     process_limit(RLIMIT_AS) - used("VmSize:"),
                     process_limit(RLIMIT_DATA) - used("VmData:")}));
}

bool fits_in_memory(double bytes) { return bytes < 16 * kMegabyte || bytes <= available_memory(); }

double memory_for_fit(int samples, int dimensions, int components) {
  const int side = std::min(samples, dimensions);
  const double kept = std::min(components, side);
  const double panels = 1.0 * side * sizeof(Panel) / kPanelLines;
  const double eigenvectors = 2 * kept * side * sizeof(double);
  const double result = kept * (1.0 * samples + dimensions) * sizeof(float);
  return SymmetricMatrix::bytes_for(side) + panels + eigenvectors + result;
}

void require_memory_for_fit(int samples, int dimensions, int components) {
  require_memory(samples, dimensions,
                 [&](int pixels) { return memory_for_fit(samples, pixels, components); });
}

void require_memory_for_samples(int samples, int dimensions) {
  // Their mean and its working copies take a few doubles for each pixel.
  constexpr double kBytesBesideSamples = 4 * sizeof(double);
  require_memory(samples, dimensions,
                 [&](int pixels) { return (samples + kBytesBesideSamples) * pixels; });
}

void require_memory_for_eigenfaces(int samples, int dimensions, int components) {
  require_memory(samples, dimensions,
                 [&](int pixels) { return 1.0 * components * pixels * sizeof(float); });
}

}  // namespace eigenface
