#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "core/base/files.h"
#include "core/project/enrolment.h"
#include "tests/core/project_file/saved_project.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

namespace fs = std::filesystem;

class AllOrNothing : public SavedProject {
 protected:
  /// Runs `work` in a child process, and ends that with 0 if it threw a storage error.
  static pid_t start_child(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    try {
      work();
    } catch (const Error& error) {
      _exit(error.kind() == ErrorKind::Storage ? 0 : 2);
    }
    _exit(1);
  }

  static int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
  }

  void expect_save_fails_after(const std::function<void()>& obstruct) {
    const auto save = [&] {
      obstruct();
      save_project(larger, path, {}, Job{}.serial());
    };
    EXPECT_EQ(status_of(start_child(save)), 0);
    EXPECT_EQ(open_project(path).revision, revision);
    EXPECT_THAT(files_in_folder(), testing::ElementsAre("faces.eflab"));
  }

  /// Root may write anywhere, so it hands the folder to another user and becomes that user.
  void leave_root() const {
    constexpr uid_t kNobody = 65534;
    if (geteuid() != 0) return;
    if (chown(folder.path().c_str(), kNobody, kNobody) != 0 ||
        chown(path.c_str(), kNobody, kNobody) != 0 || setuid(kNobody) != 0) {
      _exit(3);
    }
  }

  const Project larger = trained(9);
};

TEST_F(AllOrNothing, KillingAtAnyMomentLeavesTheOldOrTheNewProject) {
  for (int moment = 0; moment < 30; ++moment) {
    const pid_t child = start_child([&] {
      for (int i = 0; i < 10'000; ++i)
        save_project(i % 2 ? project : larger, path, {}, Job{}.serial());
    });
    std::this_thread::sleep_for(std::chrono::microseconds(moment * 700));
    kill(child, SIGKILL);
    EXPECT_TRUE(WIFSIGNALED(status_of(child)));
    EXPECT_THAT(open_project(path).project.faces.size(), testing::AnyOf(18, 27));
  }
}

TEST_F(AllOrNothing, ForgettingLeavesNothingInTheFileOrAKilledProgramsDraft) {
  const Job dying{.progress = [](const Message&, double) { raise(SIGKILL); }, .threads = 1};
  status_of(start_child([&] { save_project(project, path, {}, dying); }));
  ASSERT_EQ(files_in_folder().size(), 2);

  const FaceImage gone = project.faces.images[0];
  const std::string pixels(gone.original->pixels.begin(), gone.original->pixels.end());
  ASSERT_NE(read_file(path).find(pixels), std::string::npos);
  save_project(forget(project, gone.person, FaceFinder()).project, path);
  EXPECT_THAT(files_in_folder(), testing::ElementsAre("faces.eflab"));
  EXPECT_EQ(read_file(path).find(pixels), std::string::npos);
  EXPECT_EQ(read_file(path).find(gone.person), std::string::npos);
}

TEST_F(AllOrNothing, AFileSizeLimitIsAnErrorAndNoSignal) {
  for (const rlim_t bytes : {0, 50'000, 150'000}) {
    expect_save_fails_after([bytes] {
      const rlimit limit{bytes, bytes};
      setrlimit(RLIMIT_FSIZE, &limit);
    });
  }
}

TEST_F(AllOrNothing, AReadOnlyFolderIsAnError) {
  fs::permissions(folder.path(), fs::perms::owner_read | fs::perms::owner_exec);
  expect_save_fails_after([&] { leave_root(); });
  fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST_F(AllOrNothing, AReadOnlyProjectIsNotReplaced) {
  fs::permissions(path, fs::perms::owner_read);
  expect_save_fails_after([&] { leave_root(); });
}

TEST_F(AllOrNothing, CancellingChangesNothing) {
  std::stop_source stop;
  const Job job{stop.get_token(), [&](const Message&, double) { stop.request_stop(); }};
  EXPECT_THROW(save_project(larger, path, {}, job), Cancelled);
  EXPECT_EQ(revision_of(path), revision);
  EXPECT_THAT(files_in_folder(), testing::ElementsAre("faces.eflab"));
}

TEST_F(AllOrNothing, OfWritersFromOneRevisionExactlyOneSucceeds) {
  std::atomic<int> conflicts = 0;
  parallel_for(4, Job{.threads = 4}, [&](int) {
    try {
      save_project(larger, path, revision);
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::Conflict) ++conflicts;
    }
  });
  EXPECT_EQ(conflicts, 3);
  EXPECT_EQ(open_project(path).project.faces.size(), 27);
}

TEST_F(AllOrNothing, AnEmptyRevisionExpectsNoFile) {
  EXPECT_THAT([&] { save_project(larger, path, Revision{}); },
              test::refuses(ErrorKind::Conflict, "faces.eflab"));
  EXPECT_NE(save_project(larger, folder / "new.eflab", Revision{}), "");
}

TEST_F(AllOrNothing, OnlyTheOwnerCanReadAProject) {
  fs::permissions(path, fs::perms::all);
  save_project(project, path);
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(AllOrNothing, ASaveGoesThroughALink) {
  for (const std::string target : {"faces.eflab", "not yet.eflab"}) {
    const fs::path link = folder / (target + ".link");
    fs::create_symlink(target, link);
    const Revision saved = save_project(larger, link);
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(revision_of(folder / target), saved);
  }
}

}  // namespace
}  // namespace eigenface
