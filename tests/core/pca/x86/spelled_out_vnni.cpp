#include "tests/core/pca/spelled_out_vnni.h"

#include "core/linalg/kernels/vnni_256.h"

namespace eigenface::test {
namespace {

struct SpelledOutVnni {
  using Sums [[gnu::vector_size(32)]] = std::int32_t;
  using Unsigned [[gnu::vector_size(32)]] = std::uint8_t;
  using Signed [[gnu::vector_size(32)]] = std::int8_t;

  [[gnu::noinline]] static Sums add_dots(Sums sums, __m256i unsigned_bytes, __m256i signed_bytes) {
    const auto left = __builtin_bit_cast(Unsigned, unsigned_bytes);
    const auto right = __builtin_bit_cast(Signed, signed_bytes);
    for (int i = 0; i < 32; ++i) sums[i / 4] += left[i] * right[i];
    return sums;
  }
};

}  // namespace

constinit const ByteKernels spelled_out_vnni_bytes = ByteLoops<Vnni256<SpelledOutVnni>>::table();

}  // namespace eigenface::test
