#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <memory>

#include "core/base/matrix.h"

namespace eigenface {

void will_fill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kWorthAsking = 1 << 20;
  if (bytes < kWorthAsking) return;
  std::align(sysconf(_SC_PAGESIZE), 0, memory, bytes);
  // Both are hints, which an older kernel may decline.
  madvise(memory, bytes, MADV_HUGEPAGE);
#ifdef MADV_POPULATE_WRITE
  madvise(memory, bytes, MADV_POPULATE_WRITE);
#endif
#endif
}

}  // namespace eigenface
