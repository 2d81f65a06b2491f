#include "core/linalg/kernels/kernels.h"

#include <cstdlib>
#include <string>

#include "core/base/error.h"

namespace eigenface {

std::vector<const Kernels*> supported_kernels() {
  std::vector<const Kernels*> supported{&plain_kernels};
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return supported;
  supported.push_back(&avx2_kernels);
  if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
    supported.push_back(&avx512_vnni_kernels);
  }
#endif
  return supported;
}

const Kernels& kernels_up_to(std::string_view limit) {
  if (!limit.empty() && limit != "plain" && limit != "avx2" && limit != "avx512-vnni") {
    throw Error(
        ErrorKind::BadOption,
        Message::tr("EIGENFACE_KERNEL is \"{0}\", which names no kernel.").with(std::string(limit)),
        Message::tr("Set it to plain, avx2 or avx512-vnni, or unset it."));
  }
  const std::vector<const Kernels*> supported = supported_kernels();
  for (const Kernels* kernels : supported) {
    if (kernels->name == limit) return *kernels;
  }
  return *supported.back();
}

const Kernels& best_kernels() {
  static const Kernels& best = []() -> const Kernels& {
    const char* limit = std::getenv("EIGENFACE_KERNEL");
    return kernels_up_to(limit != nullptr ? limit : "");
  }();
  return best;
}

}  // namespace eigenface
