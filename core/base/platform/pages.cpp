#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <memory>

#include "core/base/matrix.h"

namespace eigenface {

void will_fill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes,
               [[maybe_unused]] const Job& job) {
#ifdef __linux__
  constexpr std::size_t kWorthAsking = 1 << 18;
  if (bytes < kWorthAsking) return;
  const std::size_t page = sysconf(_SC_PAGESIZE);
  std::align(page, 0, memory, bytes);
  // Both are hints, which an older kernel may decline.
  madvise(memory, bytes, MADV_HUGEPAGE);
#ifdef MADV_POPULATE_WRITE
  const std::size_t share = bytes / job.thread_count() / page * page;
  parallel_for(job.thread_count(), job, [&](int thread) {
    madvise(static_cast<char*>(memory) + thread * share, share, MADV_POPULATE_WRITE);
  });
#endif
#endif
}

}  // namespace eigenface
