#pragma once

#include <chrono>

#include "core/base/message.h"

namespace eigenface {

/// Estimates, from a job's reports, how long its present stage will still take.
class TimeLeft {
 public:
  using Clock = std::chrono::steady_clock;

  /// Takes each report, and gives words such as "about 20 s left". They are empty until the stage
  /// has run long enough to judge, and for a stage that ends too soon for anyone to wait.
  Message update(const Message& stage, double fraction, Clock::time_point now = Clock::now());

 private:
  struct Mark {
    Clock::time_point time;
    double fraction = 0;
  };

  Message stage_;
  Mark first_;
  Mark latest_;
};

}  // namespace eigenface
