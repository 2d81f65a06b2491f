#include "core/project/file/draft.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <system_error>
#include <thread>
#include <tuple>

#include "core/project/exchange/output.h"
#include "core/project/file/header.h"

namespace eigenface::project_format {
namespace {

constexpr mode_t kOwnerOnly = 0600;
constexpr std::chrono::seconds kPatience{60};
constexpr std::chrono::milliseconds kPause{20};

std::filesystem::path draft_path(const std::filesystem::path& target) {
  constexpr std::size_t kLongest = 240;  // File names end at 255 bytes.
  return target.parent_path() / ("." + target.filename().string().substr(0, kLongest) + ".saving");
}

Error saved_by_another(const std::filesystem::path& project) {
  return {ErrorKind::Conflict, project, Message::tr("Another program is still saving it."),
          Message::tr("Try again when that has finished.")};
}

bool is_still_at(int descriptor, const std::filesystem::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/// Without locks, only its age tells that a draft's writer is gone.
bool is_long_untouched(int descriptor) {
  struct stat file {};
  return fstat(descriptor, &file) == 0 &&
         std::time(nullptr) - file.st_mtime > kPatience.count() / 2;
}

/// Makes a rename outlast a power cut, on the file systems that can.
void flush_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

SizeLimitGuard::SizeLimitGuard() {
  sigemptyset(&signal_);
  sigaddset(&signal_, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &signal_, &before_);
}

SizeLimitGuard::~SizeLimitGuard() {
  sigset_t pending{};
  int taken = 0;
  if (sigpending(&pending) == 0 && sigismember(&pending, SIGXFSZ)) sigwait(&signal_, &taken);
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

Draft::Draft(const std::filesystem::path& project, const Job& job)
    : project_(project), target_(link_target(project)), path_(draft_path(target_)) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!try_to_claim()) {
    job.throw_if_stopped();
    if (std::chrono::steady_clock::now() > deadline) throw saved_by_another(project);
    std::this_thread::sleep_for(kPause);
  }
}

Draft::~Draft() {
  if (is_still_at(descriptor_, path_)) unlink(path_.c_str());
  close(descriptor_);
}

bool Draft::try_to_claim() {
  constexpr int kFlags = O_RDWR | O_CLOEXEC | O_NOFOLLOW;
  int descriptor = open(path_.c_str(), kFlags | O_CREAT | O_EXCL, kOwnerOnly);
  const bool created = descriptor >= 0;
  if (!created && errno == EEXIST) {
    descriptor = open(path_.c_str(), kFlags);
    if (descriptor < 0 && errno == ENOENT) return false;
  }
  if (descriptor < 0) fail();
  // Some network shares have no locks. Whoever created the draft holds it there.
  const bool free = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ||
                    (errno != EWOULDBLOCK && (created || is_long_untouched(descriptor)));
  // The writer before us may have renamed or removed the file since we opened it.
  const bool held = free && is_still_at(descriptor, path_);
  if (held && created) {
    descriptor_ = descriptor;
    return true;
  }
  if (held) unlink(path_.c_str());  // Nobody was writing it, so it is stale.
  close(descriptor);
  return false;
}

void Draft::start_flushing() const {
#ifdef __linux__
  sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void Draft::commit() {
  struct stat old {};
  if (geteuid() == 0 && stat(target_.c_str(), &old) == 0) {
    // Otherwise a save under sudo would lock the owner out.
    std::ignore = fchown(descriptor_, old.st_uid, old.st_gid);
  }
  if (fsync(descriptor_) != 0) fail();
  if (!is_still_at(descriptor_, path_)) throw saved_by_another(project_);
  if (std::rename(path_.c_str(), target_.c_str()) != 0) fail();
  flush_folder(target_.parent_path());
}

void Draft::fail() const { throw not_saved(project_, std::generic_category().message(errno)); }

}  // namespace eigenface::project_format
