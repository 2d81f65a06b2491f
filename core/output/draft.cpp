#include "core/output/draft.h"

#include <chrono>
#include <system_error>
#include <thread>

#include "core/base/error.h"
#include "core/base/platform/file_system.h"
#include "core/output/paths.h"

namespace eigenface {
namespace {

constexpr std::chrono::seconds kPatience{60};
constexpr std::chrono::milliseconds kPause{20};

std::filesystem::path draft_path(const std::filesystem::path& target) {
  constexpr std::size_t kLongest = 240;  // File names end at 255 bytes.
  return target.parent_path() / ("." + target.filename().string().substr(0, kLongest) + ".saving");
}

Error saved_by_another(const std::filesystem::path& file) {
  return {ErrorKind::Conflict, file, Message::tr("Another program is still saving it."),
          Message::tr("Try again when that has finished.")};
}

void discard(const std::filesystem::path& draft) {
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
}

}  // namespace

Draft::Draft(const std::filesystem::path& file, const Job& job)
    : named_(file), target_(link_target(file)), path_(draft_path(target_)) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!try_to_claim()) {
    job.throw_if_stopped();
    if (std::chrono::steady_clock::now() > deadline) throw saved_by_another(file);
    std::this_thread::sleep_for(kPause);
  }
}

Draft::~Draft() {
  if (file_->is_at(path_)) discard(path_);
}

bool Draft::try_to_claim() {
  std::error_code failure;
  auto file = std::make_unique<OpenFile>(path_, OpenFile::Mode::NewAndPrivate, failure);
  const bool created = !failure;
  if (failure == std::errc::file_exists) {
    file = std::make_unique<OpenFile>(path_, OpenFile::Mode::Existing, failure);
    if (failure == std::errc::no_such_file_or_directory) return false;
  }
  require_written(named_, failure);
  // The writer before us may have renamed or removed the file since we opened it.
  if (!file->try_to_lock() || !file->is_at(path_)) return false;
  if (created) {
    file_ = std::move(file);
  } else {
    discard(path_);  // Nobody was writing it, so it is stale.
  }
  return created;
}

void Draft::commit() {
  file_->take_owner_from(target_);
  require_written(named_, file_->flush());
  if (!file_->is_at(path_)) throw saved_by_another(named_);
  require_written(named_, replace_file(path_, target_));
  flush_folder(target_.parent_path());
}

}  // namespace eigenface
