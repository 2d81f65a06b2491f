#include "core/base/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "core/base/error.h"
#include "core/base/platform/file_system.h"
#include "core/base/platform/open_file.h"

namespace eigenface {
namespace {

std::error_code last_system_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code write_to_disk(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!file.write(bytes.data(), std::ssize(bytes)).flush()) return last_system_error();
  std::error_code failure;
  const OpenFile written(path, OpenFile::Mode::Existing, failure);
  return failure ? failure : written.flush();
}

Error unreadable(const std::filesystem::path& path, std::error_code why) {
  return {ErrorKind::Storage, path, Message::tr("It cannot be read ({0}).").with(why.message())};
}

std::filesystem::file_status status_of(const std::filesystem::path& path) {
  std::error_code unreachable;
  return status(path, unreachable);
}

}  // namespace

bool is_there(const std::filesystem::path& path) { return exists(status_of(path)); }
bool is_file(const std::filesystem::path& path) { return is_regular_file(status_of(path)); }
bool is_folder(const std::filesystem::path& path) { return is_directory(status_of(path)); }

std::uintmax_t readable_size(const std::filesystem::path& path) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure == std::errc::no_such_file_or_directory) {
    throw Error(ErrorKind::NotFound, path, Message::tr("There is no such file."));
  }
  if (!failure && !std::ifstream(path)) failure = last_system_error();
  if (failure) throw unreadable(path, failure);
  return size;
}

std::string read_file(const std::filesystem::path& path) {
  const std::uintmax_t size = readable_size(path);
  std::ifstream file(path, std::ios::binary);
  std::string bytes(size, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) throw unreadable(path, last_system_error());
  bytes.resize(file.gcount());
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::path draft = path;
  draft += fmt::format(".{}.part", std::random_device()());
  std::error_code failure = write_to_disk(draft, bytes);
  if (!failure) failure = replace_file(draft, path);
  std::error_code absent;
  if (failure) std::filesystem::remove(draft, absent);
  require_written(path, failure);
}

void require_written(const std::filesystem::path& file, std::error_code failure) {
  if (!failure) return;
  throw Error(ErrorKind::Storage, file,
              Message::tr("It cannot be written ({0}).").with(failure.message()),
              Message::tr("Check that the folder exists, is writable and has room."));
}

std::filesystem::path user_data_folder() { return application_data_folder() / "eigenface-lab"; }

}  // namespace eigenface
