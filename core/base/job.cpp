#include "core/base/job.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "core/base/thread_pool.h"

namespace eigenface {

int Job::thread_count() const {
  static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return threads > 0 ? std::min(threads, cores) : cores;
}

void Job::throw_if_stopped() const {
  if (stop.stop_requested()) throw Cancelled();
}

void Job::report(const Message& stage, double fraction) const {
  throw_if_stopped();
  if (progress) progress(stage, fraction);
}

void parallel_for(int count, const Job& job, const std::function<void(int index)>& body,
                  const Message& stage) {
  std::atomic<int> next = 0;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  const auto work = [&](bool reports) {
    try {
      for (int index = next++; index < count; index = next++) {
        job.throw_if_stopped();
        if (reports) job.report(stage, static_cast<double>(index) / count);
        body(index);
      }
    } catch (...) {
      next = count;
      const std::scoped_lock lock(failure_mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  run_with_helpers(
      std::min(count, job.thread_count()) - 1, [&] { work(!stage.empty()); }, [&] { work(false); });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace eigenface
