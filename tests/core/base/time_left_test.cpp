#include "core/base/time_left.h"

#include <gtest/gtest.h>

namespace eigenface {
namespace {

class TimeLeftTest : public testing::Test {
 protected:
  std::string after(int milliseconds, double fraction, const std::string& stage = "Reading") {
    const TimeLeft::Clock::time_point now{std::chrono::milliseconds(milliseconds)};
    return estimate_.update(Message(stage), fraction, now).text();
  }

 private:
  TimeLeft estimate_;
};

TEST_F(TimeLeftTest, FollowsThePaceSoFar) {
  EXPECT_EQ(after(0, 0), "");
  EXPECT_EQ(after(500, 0.001), "");
  EXPECT_EQ(after(2000, 0.01), "about 4 min left");
  EXPECT_EQ(after(14000, 0.25), "about 45 s left");
  EXPECT_EQ(after(21000, 0.75), "about 7 s left");
  EXPECT_EQ(after(28000, 1), "");
}

TEST_F(TimeLeftTest, SaysNothingOfShortOrStalledWork) {
  after(0, 0);
  EXPECT_EQ(after(1100, 0), "");
  EXPECT_EQ(after(1200, 0.5), "");
}

TEST_F(TimeLeftTest, StartsAfreshWithEachStageOrRound) {
  after(0, 0);
  EXPECT_EQ(after(60000, 0.5, "Saving"), "");
  EXPECT_EQ(after(62000, 0.75, "Saving"), "about 2 s left");
  EXPECT_EQ(after(63000, 0, "Saving"), "");
  EXPECT_EQ(after(67000, 0.5, "Saving"), "about 4 s left");
}

}  // namespace
}  // namespace eigenface
