#include "core/base/job.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>

namespace eigenface {

TEST(ParallelFor, VisitsEachIndexOnce) {
  std::vector<int> visits(1000);
  parallel_for(1000, {}, [&](int i) { ++visits[i]; });
  EXPECT_THAT(visits, testing::Each(1));
}

TEST(ParallelFor, MayBeNestedAndCalledFromSeveralThreads) {
  std::vector<std::vector<int>> visits(3, std::vector<int>(40 * 40));
  {
    std::vector<std::jthread> callers;
    for (std::vector<int>& own : visits) {
      callers.emplace_back([&own] {
        parallel_for(40, {},
                     [&](int i) { parallel_for(40, {}, [&](int j) { ++own[40 * i + j]; }); });
      });
    }
  }
  EXPECT_THAT(visits, testing::Each(testing::Each(1)));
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
