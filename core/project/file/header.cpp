#include "core/project/file/header.h"

#include <cerrno>
#include <fstream>
#include <string_view>
#include <system_error>

namespace eigenface::project_format {
namespace {

/// The first 100 bytes of an SQLite file: https://www.sqlite.org/fileformat.html
class SqliteHeader {
 public:
  explicit SqliteHeader(std::istream& file) { file.read(bytes_.data(), std::ssize(bytes_)); }

  bool is_ours() const {
    return bytes_.starts_with("SQLite format 3") && number(68, 4) == kApplicationId;
  }
  std::uint32_t version() const { return number(60, 4); }
  std::int64_t file_size() const {
    const std::int64_t page_size = number(16, 2);
    return (page_size == 1 ? 65536 : page_size) * number(28, 4);
  }

 private:
  std::uint32_t number(int offset, int length) const {
    std::uint32_t value = 0;
    for (const unsigned char byte : bytes_.substr(offset, length)) value = value << 8 | byte;
    return value;
  }

  std::string bytes_ = std::string(100, '\0');
};

Error foreign(const std::filesystem::path& path) {
  return {ErrorKind::Unsupported, path, Message::tr("It is not an Eigenface Lab project."),
          Message::tr("Choose another file; this one is left as it is.")};
}

}  // namespace

bool has_signature(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::ifstream file(path, std::ios::binary);
  return SqliteHeader(file).is_ours();
}

void check_header(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw Error(ErrorKind::NotFound, path, Message::tr("There is no such file."));
  }
  if (exists(status) && !is_regular_file(status)) throw foreign(path);
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw Error(
        ErrorKind::Storage, path,
        Message::tr("It cannot be read ({0}).").with(std::generic_category().message(errno)));
  }
  const SqliteHeader header(file);
  if (!header.is_ours()) throw foreign(path);
  if (header.version() > kVersion) {
    throw Error(ErrorKind::NewerVersion, path,
                Message::tr("A newer Eigenface Lab saved it, in format {0}; this one reads {1}.")
                    .with(header.version(), kVersion),
                Message::tr("Update Eigenface Lab to open it."));
  }
  if (header.version() == 0) throw damaged(path, Message("user_version"));
  if (file.seekg(0, std::ios::end).tellg() < header.file_size()) {
    throw damaged(path, Message::tr("it is cut short"));
  }
}

Error damaged(const std::filesystem::path& file, const Message& detail) {
  return {ErrorKind::Damaged, file, Message::tr("The project is damaged ({0}).").with(detail),
          Message::tr("Restore it from a copy, or train a new one under another name.")};
}

Error not_saved(const std::filesystem::path& file, const std::string& why) {
  return {ErrorKind::Storage, file,
          Message::tr("The project cannot be saved ({0}), so nothing was changed.").with(why),
          Message::tr("Check that the folder exists, is writable and has room.")};
}

}  // namespace eigenface::project_format
