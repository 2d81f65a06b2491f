// What the tests of the command line check on the other systems.

#include <gtest/gtest.h>
#include <windows.h>

#include <chrono>
#include <thread>

#include "core/base/platform/interruption.h"
#include "core/base/platform/process.h"

namespace eigenface {
namespace {

// .ci/systems passes this argument.
TEST(Console, ArgumentsKeepTheirLettersAndSpaces) {
  EXPECT_EQ(start_program(0, nullptr).back(), "张伟 Zoë");
}

TEST(Console, CtrlCAsksForAStop) {
  const std::stop_token stop = catch_interruption();
  EXPECT_FALSE(stop.stop_requested());
  // A console of its own, so that nothing else is interrupted.
  FreeConsole();
  ASSERT_TRUE(AllocConsole());
  catch_interruption();
  ASSERT_TRUE(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
  for (int waits = 0; waits < 600 && !stop.stop_requested(); ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  EXPECT_TRUE(stop.stop_requested());
}

}  // namespace
}  // namespace eigenface
