#include <cstdio>

#include "core/base/platform/processor.h"
#include "tests/core/pca/same_bits.h"

int main() {
  using namespace eigenface;
  if (!has_byte_dot_products()) {
    std::puts("no dot products");
  } else {
    std::puts(test::gives_the_plain_kernels_bits(neon_dot_bytes) ? "same bits" : "other bits");
  }
}
