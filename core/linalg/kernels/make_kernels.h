#pragma once

#include "core/linalg/kernels/byte_loops.h"
#include "core/linalg/kernels/real_loops.h"
#include "core/linalg/kernels/solver_loops.h"

namespace eigenface {

/// Evaluated by the compiler, so that no wide instruction runs as the program starts.
template <typename Isa>
consteval Kernels make_kernels(const char* name) {
  return {name, ByteLoops<Isa>::table(), RealLoops<Isa, float>::table(),
          RealLoops<Isa, double>::table(), SolverLoops<Isa>::table()};
}

}  // namespace eigenface
