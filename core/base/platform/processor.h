#pragma once

namespace eigenface {

/// Whether the processor has dot products of bytes outside AVX-512: AVX-VNNI, or Arm's udot.
bool has_byte_dot_products();

}  // namespace eigenface
