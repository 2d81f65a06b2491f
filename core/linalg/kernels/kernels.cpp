#include "core/linalg/kernels/kernels.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "core/base/error.h"
#include "core/base/platform/processor.h"

namespace eigenface {
namespace {

/// Slowest first.
constexpr std::array<std::string_view, 5> kKernelNames{"plain", "avx2", "neon-dot", "avx-vnni",
                                                       "avx512-vnni"};

[[maybe_unused]] Kernels with_bytes(Kernels kernels, const char* name, const ByteKernels& bytes) {
  kernels.name = name;
  kernels.bytes = bytes;
  return kernels;
}

}  // namespace

std::vector<const Kernels*> supported_kernels() {
  std::vector<const Kernels*> supported{&plain_kernels};
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return supported;
  supported.push_back(&avx2_kernels);
  static const Kernels avx_vnni = with_bytes(avx2_kernels, "avx-vnni", avx_vnni_bytes);
  if (has_byte_dot_products()) supported.push_back(&avx_vnni);
  if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
    supported.push_back(&avx512_vnni_kernels);
  }
#elif defined(__aarch64__)
  static const Kernels neon_dot = with_bytes(plain_kernels, "neon-dot", neon_dot_bytes);
  if (has_byte_dot_products()) supported.push_back(&neon_dot);
#endif
  return supported;
}

const Kernels& kernels_up_to(std::string_view limit) {
  const auto place = [](std::string_view name) { return std::ranges::find(kKernelNames, name); };
  require_option(
      limit.empty() || place(limit) != kKernelNames.end(),
      Message::tr("EIGENFACE_KERNEL is \"{0}\", which names no kernel.").with(std::string(limit)),
      Message::tr("Set it to plain, avx2, avx-vnni, avx512-vnni or neon-dot, or unset it."));
  std::vector<const Kernels*> allowed = supported_kernels();
  std::erase_if(allowed,
                [&](const Kernels* kernels) { return place(kernels->name) > place(limit); });
  return *allowed.back();
}

const Kernels& best_kernels() {
  static const Kernels& best = []() -> const Kernels& {
    const char* limit = std::getenv("EIGENFACE_KERNEL");
    return kernels_up_to(limit != nullptr ? limit : "");
  }();
  return best;
}

}  // namespace eigenface
