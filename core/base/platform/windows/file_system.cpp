#include "core/base/platform/file_system.h"

#include <cstdlib>
#include <random>

#include "core/base/platform/windows/win32.h"

namespace eigenface {

std::error_code write_refusal(const std::filesystem::path& path) {
  // For a folder, this right is that of adding a file.
  const HANDLE file = win32::open_shared(path.c_str(), FILE_WRITE_DATA);
  const std::error_code outcome = win32::outcome_of(file != INVALID_HANDLE_VALUE);
  if (!outcome) CloseHandle(file);
  return outcome;
}

std::error_code replace_file(const std::filesystem::path& draft,
                             const std::filesystem::path& target) {
  // A reader or a virus scanner may hold either file for a moment.
  constexpr int kTries = 40;
  constexpr DWORD kPauseMilliseconds = 50;
  for (int tries = 1;; ++tries) {
    const std::error_code outcome = win32::outcome_of(MoveFileExW(
        draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    const bool held =
        outcome.value() == ERROR_SHARING_VIOLATION || outcome.value() == ERROR_ACCESS_DENIED;
    if (!held || tries == kTries) return outcome;
    Sleep(kPauseMilliseconds);
  }
}

// replace_file has written the rename through already.
void flush_folder(const std::filesystem::path& /*folder*/) {}

// Each user has a temporary folder of their own.
std::filesystem::path make_private_folder() {
  std::random_device entropy;
  std::error_code failure;
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path(failure) /
      ("eigenface-" + std::to_string(entropy()) + std::to_string(entropy()));
  return !failure && std::filesystem::create_directory(folder, failure) ? folder : "";
}

std::filesystem::path application_data_folder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder ? folder : L".";
}

}  // namespace eigenface
