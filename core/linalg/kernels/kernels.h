#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "core/linalg/kernels/kernel_table.h"

namespace eigenface {

/// Those that this processor can run, slowest first.
std::vector<const Kernels*> supported_kernels();

/// The fastest supported kernels up to those of this name, such as "avx2"; empty means no limit.
const Kernels& kernels_up_to(std::string_view limit);

/// The fastest that the processor and the environment variable `EIGENFACE_KERNEL` allow.
const Kernels& best_kernels();

template <typename T>
const RealKernels<T>& real_kernels(const Kernels& kernels = best_kernels()) {
  if constexpr (std::is_same_v<T, float>) {
    return kernels.floats;
  } else {
    return kernels.doubles;
  }
}

}  // namespace eigenface
