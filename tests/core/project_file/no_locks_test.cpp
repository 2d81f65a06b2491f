#include <dlfcn.h>
#include <sys/file.h>

#include <cerrno>

#include "tests/core/project_file/saved_project.h"

namespace {
bool locks_fail = false;
}

/// Takes the place of the system's in this program, to behave like a network share without locks.
extern "C" int flock(int fd, int operation) noexcept(noexcept(flock(0, 0))) {
  static const auto real = reinterpret_cast<int (*)(int, int)>(dlsym(RTLD_NEXT, "flock"));
  if (!locks_fail) return real(fd, operation);
  errno = ENOLCK;
  return -1;
}

namespace eigenface {

class WithoutLocks : public SavedProject {
 protected:
  WithoutLocks() { locks_fail = true; }
  ~WithoutLocks() override { locks_fail = false; }
};

TEST_F(WithoutLocks, ASaveGoesOn) {
  EXPECT_NE(save_project(project, path, revision), revision);
  EXPECT_THAT(files_in_folder(), testing::ElementsAre("faces.eflab"));
}

TEST_F(WithoutLocks, AnotherProgramsDraftIsRespectedUntilItIsOld) {
  const std::filesystem::path draft = folder.write(".faces.eflab.saving", "half");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(save_project(project, path, {}, {stop.get_token()}), Cancelled);
  EXPECT_EQ(std::filesystem::file_size(draft), 4);

  std::filesystem::last_write_time(draft, last_write_time(draft) - std::chrono::hours(1));
  save_project(project, path, revision);
  EXPECT_THAT(files_in_folder(), testing::ElementsAre("faces.eflab"));
}

}  // namespace eigenface
