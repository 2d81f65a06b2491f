#include "core/base/files.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "core/base/error.h"

namespace eigenface {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string last_system_error() { return std::generic_category().message(errno); }

Error unreadable(const std::filesystem::path& path, const std::string& why) {
  return {ErrorKind::Storage, path, Message::tr("It cannot be read ({0}).").with(why)};
}

}  // namespace

std::uintmax_t readable_size(const std::filesystem::path& path) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure == std::errc::no_such_file_or_directory) {
    throw Error(ErrorKind::NotFound, path, Message::tr("There is no such file."));
  }
  if (failure) throw unreadable(path, failure.message());
  if (access(path.c_str(), R_OK) != 0) throw unreadable(path, last_system_error());
  return size;
}

std::string read_file(const std::filesystem::path& path) {
  const std::uintmax_t size = readable_size(path);
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw unreadable(path, last_system_error());
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
  if (std::ferror(file.get())) throw unreadable(path, last_system_error());
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::string draft = path.string() + "." + std::to_string(getpid()) + ".part";
  const File file(std::fopen(draft.c_str(), "wb"));
  if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  const std::string why = last_system_error();
  std::remove(draft.c_str());
  throw Error(ErrorKind::Storage, path, Message::tr("It cannot be written ({0}).").with(why),
              Message::tr("Check that the folder exists, is writable and has room."));
}

std::filesystem::path user_data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data && *data) return std::filesystem::path(data) / "eigenface-lab";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home ? home : ".") / ".local/share/eigenface-lab";
}

}  // namespace eigenface
