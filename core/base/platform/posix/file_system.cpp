#include "core/base/platform/file_system.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace eigenface {
namespace {

std::error_code outcome_of(int status) {
  return {status == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace

std::error_code write_refusal(const std::filesystem::path& path) {
  return outcome_of(access(path.c_str(), W_OK));
}

std::error_code replace_file(const std::filesystem::path& draft,
                             const std::filesystem::path& target) {
  return outcome_of(std::rename(draft.c_str(), target.c_str()));
}

void flush_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

std::filesystem::path make_private_folder() {
  std::error_code failure;
  std::string name = std::filesystem::temp_directory_path(failure) / "eigenface-XXXXXX";
  return !failure && mkdtemp(name.data()) ? name : "";
}

std::filesystem::path application_data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data && *data) return data;
  const char* named_home = std::getenv("HOME");
  const std::filesystem::path home = named_home ? named_home : ".";
#ifdef __APPLE__
  return home / "Library/Application Support";
#else
  return home / ".local/share";
#endif
}

}  // namespace eigenface
