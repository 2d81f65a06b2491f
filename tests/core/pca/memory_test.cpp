#include "core/decomposition/pca/memory.h"
#include "core/base/platform/memory_size.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <string>

#include "tests/support/errors.h"
#include "tests/support/scratch_folder.h"

namespace eigenface::test {
namespace {

class AvailableMemory : public testing::Test {
 protected:
  AvailableMemory() {
    root.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
    root.write("proc/self/status", "Name: test\nVmSize: 3000 kB\nVmRSS: 1000 kB\n");
  }

  ScratchFolder root;
};

TEST_F(AvailableMemory, IsTheMachinesWithoutALimit) {
  EXPECT_EQ(available_memory(root.path()), 8000 * 1024);
}

TEST_F(AvailableMemory, ObeysTheLimitOfAParentControlGroup) {
  root.write("proc/self/cgroup", "0::/user/app\n");
  root.write("sys/fs/cgroup/user/memory.max", "5120000\n");
  root.write("sys/fs/cgroup/user/app/memory.max", "max\n");
  EXPECT_EQ(available_memory(root.path()), 4000 * 1024);
}

TEST_F(AvailableMemory, ObeysAVersionOneControlGroupInAContainer) {
  root.write("proc/self/cgroup", "5:cpu:/box\n4:memory:/box\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "2048000\n");
  EXPECT_EQ(available_memory(root.path()), 1000 * 1024);
}

TEST_F(AvailableMemory, ObeysTheAddressSpaceLimit) {
  // A limit too high to disturb this process, nearly all of which the files say is used.
  rlimit before{};
  getrlimit(RLIMIT_AS, &before);
  const rlimit limited{std::min<rlim_t>(before.rlim_cur, rlim_t{1} << 50), before.rlim_max};
  root.write("proc/self/status",
             "VmSize: " + std::to_string(limited.rlim_cur / 1024 - 5) + " kB\n");
  ASSERT_EQ(setrlimit(RLIMIT_AS, &limited), 0);
  const double available = available_memory(root.path());
  rlimit in_force{};
  getrlimit(RLIMIT_AS, &in_force);
  setrlimit(RLIMIT_AS, &before);
  if (in_force.rlim_cur != limited.rlim_cur) GTEST_SKIP() << "qemu ignores this limit.";
  EXPECT_EQ(available, 5 * 1024);
}

TEST(MemoryForFit, TheSamplesAndTheEigenfacesAreEachRefusedBeforeTheyAreMade) {
  EXPECT_THAT([] { require_memory_for_samples(999968, 4000 * 4000); },
              refuses(ErrorKind::TooLarge, "needs 16000000 MB"));
  EXPECT_THAT([] { require_memory_for_eigenfaces(200000, 4000 * 4000, 100000); },
              refuses(ErrorKind::TooLarge, "needs 6400000 MB"));
}

TEST(MemoryForFit, ARefusalNamesTheNeedAndASizeThatFits) {
  constexpr int kSamples = 4000000;
  EXPECT_THAT([] { require_memory_for_fit(kSamples, 2000 * 2000, 1); },
              refuses(ErrorKind::TooLarge, "needs 6401"));
  try {
    require_memory_for_fit(kSamples, 2000 * 2000, 1);
  } catch (const Error& error) {
    const std::string remedy = error.remedy().text();
    const int side = std::stoi(remedy.substr(remedy.find("--size ") + 7));
    EXPECT_GT(side, 10);
    EXPECT_NO_THROW(require_memory_for_fit(kSamples, side * side, 1));
  }
}

}  // namespace
}  // namespace eigenface::test
