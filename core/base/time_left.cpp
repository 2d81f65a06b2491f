#include "core/base/time_left.h"

#include <cmath>

namespace eigenface {
namespace {

/// Coarser as it grows, since the estimate is too.
Message time_left_in_words(double seconds) {
  const auto steps = [&](int step) { return std::llround(std::ceil(seconds / step)); };
  if (seconds <= 10) return Message::tr("about {0} s left").with(steps(1));
  if (seconds <= 90) return Message::tr("about {0} s left").with(5 * steps(5));
  return Message::tr("about {0} min left").with(steps(60));
}

}  // namespace

Message TimeLeft::update(const Message& stage, double fraction, Clock::time_point now) {
  constexpr double kSecondsToJudge = 1;
  constexpr double kShortestWait = 3;
  if (stage != stage_ || fraction < latest_.fraction) {
    stage_ = stage;
    first_ = {now, fraction};
  }
  latest_ = {now, fraction};
  const double elapsed = std::chrono::duration<double>(now - first_.time).count();
  if (elapsed < kSecondsToJudge || fraction <= first_.fraction || fraction >= 1) return {};
  const double left = elapsed * (1 - fraction) / (fraction - first_.fraction);
  return elapsed + left < kShortestWait ? Message() : time_left_in_words(left);
}

}  // namespace eigenface
