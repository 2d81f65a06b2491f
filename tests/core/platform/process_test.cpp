#include "core/base/platform/process.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/platform/cameras.h"
#include "core/base/platform/memory_size.h"

namespace eigenface {
namespace {

TEST(Process, KnowsItsOwnFile) {
  EXPECT_EQ(program_path().stem(), "platform_tests");
  EXPECT_TRUE(std::filesystem::is_regular_file(program_path()));
}

TEST(Process, HasPartOfTheMachinesMemory) {
  EXPECT_GT(available_memory(), 100e6);
  EXPECT_LE(available_memory(), installed_memory());
  EXPECT_FALSE(fits_in_memory(2 * installed_memory()));
}

TEST(Process, GetsItsLocaleBack) {
  const auto longest_character = MB_CUR_MAX;
  { const ThreadSetting locale = use_utf8_locale(); }
  EXPECT_EQ(MB_CUR_MAX, longest_character);
}

TEST(Cameras, EachIsListedOnceWithAName) {
  const std::vector<Camera> cameras = system_cameras();
  for (const Camera& camera : cameras) {
    EXPECT_NE(camera.name, "");
    EXPECT_EQ(std::ranges::count(cameras, camera.index, &Camera::index), 1);
  }
  EXPECT_EQ(std::ranges::count(cameras, 99, &Camera::index), 0);
}

}  // namespace
}  // namespace eigenface
