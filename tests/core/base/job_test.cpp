#include "core/base/job.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>

namespace eigenface {

TEST(ParallelFor, VisitsEachIndexOnce) {
  std::vector<int> visits(1000);
  parallel_for(1000, {}, [&](int i) { ++visits[i]; });
  EXPECT_THAT(visits, testing::Each(1));
}

TEST(ParallelFor, RethrowsAFailure) {
  const auto body = [](int i) {
    if (i == 37) throw std::range_error("37");
  };
  EXPECT_THROW(parallel_for(100, {}, body), std::range_error);
}

TEST(ParallelFor, StopsWhenAsked) {
  std::stop_source stop;
  int calls = 0;
  const auto body = [&](int) {
    if (++calls == 3) stop.request_stop();
  };
  EXPECT_THROW(parallel_for(100, {.stop = stop.get_token(), .threads = 1}, body), Cancelled);
  EXPECT_EQ(calls, 3);
}

}  // namespace eigenface
