#include <arm_neon.h>

#include "core/linalg/kernels/byte_loops.h"

namespace eigenface {
namespace {

/// udot adds four products of unsigned bytes to each sum, so nothing needs correcting.
struct NeonDot {
  static constexpr int kVectorBytes = 16;
  static constexpr int kBytesPerWord = 4;
  static constexpr int kWordsPerPass = 256;
  static constexpr int kByteTileRows = 4;
  static constexpr int kByteTileVectors = 4;
  using Words = uint8x16_t;
  using Sums = uint32x4_t;

  static std::uint32_t encode(std::uint32_t word) { return word; }
  static Words broadcast(std::uint32_t word) { return vreinterpretq_u8_u32(vdupq_n_u32(word)); }
  static Words load_right(const std::uint32_t* words) {
    return vreinterpretq_u8_u32(vld1q_u32(words));
  }
  static void multiply_add(Sums& sums, Words left, Words right) {
    sums = vdotq_u32(sums, left, right);
  }
  static void set_corrections(Panel& /*panel*/, int /*words*/) {}
};

}  // namespace

constinit const ByteKernels neon_dot_bytes = ByteLoops<NeonDot>::table();

}  // namespace eigenface
