#pragma once

#include "core/linalg/kernels/kernel_table.h"

namespace eigenface::test {

/// The AVX-VNNI kernel with its one special instruction written as a loop. It needs only AVX2.
extern const ByteKernels spelled_out_vnni_bytes;

}  // namespace eigenface::test
