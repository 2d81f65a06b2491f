#include "core/linalg/kernels/vnni_256.h"

namespace eigenface {
namespace {

struct AvxVnni {
  using Sums [[gnu::vector_size(32)]] = std::int32_t;

  /// Without {vex} the assembler would choose the AVX-512 form, which these processors lack.
  static Sums add_dots(Sums sums, __m256i unsigned_bytes, __m256i signed_bytes) {
    __asm__("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums) : "x"(unsigned_bytes), "x"(signed_bytes));
    return sums;
  }
};

}  // namespace

constinit const ByteKernels avx_vnni_bytes = ByteLoops<Vnni256<AvxVnni>>::table();

}  // namespace eigenface
