#pragma once

#include <exception>
#include <functional>
#include <stop_token>

#include "core/base/message.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// Thrown out of long work when its job is asked to stop.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "Cancelled."; }
};

/// How long work is stopped, watched and limited. `Job{}` runs silently on every core.
struct Job {
  std::stop_token stop{};
  /// Told the stage and its fraction done, 0 to 1, on the thread that started the work.
  std::function<void(const Message& stage, double fraction)> progress{};
  int threads = 0;  ///< 0 means one for each core.

  int thread_count() const;
  void throw_if_stopped() const;
  /// Reports progress, and is also a point at which the work can stop.
  void report(const Message& stage, double fraction) const;
  /// For a step inside reported work: stops with this job, but reports nothing.
  Job quiet() const { return {stop, {}, threads}; }
  /// For a step inside `parallel_for`: quiet, and on one thread.
  Job serial() const { return {stop, {}, 1}; }
};

/// Calls `body(0)` to `body(count - 1)` on the job's threads, in no fixed order, checking for a
/// stop before each. The first exception ends the loop and is rethrown. A `stage` turns on
/// progress.
void parallel_for(int count, const Job& job, const std::function<void(int index)>& body,
                  const Message& stage = {});

}  // namespace eigenface
#pragma GCC visibility pop
