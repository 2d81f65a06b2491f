#include "core/project/file/header.h"

#include <fstream>
#include <system_error>

#include "core/base/files.h"

namespace eigenface::project_format {
namespace {

/// A number from the first 100 bytes of an SQLite file: https://www.sqlite.org/fileformat.html
std::uint32_t number_at(std::istream& file, int offset, int length) {
  std::uint32_t value = 0;
  file.seekg(offset);
  for (int i = 0; i < length; ++i) value = value << 8 | static_cast<unsigned char>(file.get());
  return value;
}

}  // namespace

bool has_signature(const std::filesystem::path& path) {
  if (!is_file(path)) return false;
  std::ifstream file(path, std::ios::binary);
  std::string start(15, '\0');
  file.read(start.data(), std::ssize(start));
  return start == "SQLite format 3" && number_at(file, 68, 4) == kApplicationId;
}

void check_header(const std::filesystem::path& path) {
  std::error_code absent;
  if (!is_directory(path, absent) && !is_other(path, absent)) readable_size(path);
  if (!has_signature(path)) {
    throw Error(ErrorKind::Unsupported, path, Message::tr("It is not an Eigenface Lab project."),
                Message::tr("Choose another file; this one is left as it is."));
  }
  std::ifstream file(path, std::ios::binary);
  const std::uint32_t version = number_at(file, 60, 4);
  if (version > kVersion) {
    throw Error(ErrorKind::NewerVersion, path,
                Message::tr("A newer Eigenface Lab saved it, in format {0}; this one reads {1}.")
                    .with(version, kVersion),
                Message::tr("Update Eigenface Lab to open it."));
  }
  if (version == 0) throw damaged(path, Message("user_version"));
  const std::int64_t page_size = number_at(file, 16, 2);
  const std::int64_t whole = (page_size == 1 ? 65536 : page_size) * number_at(file, 28, 4);
  if (file.seekg(0, std::ios::end).tellg() < whole)
    throw damaged(path, Message::tr("it is cut short"));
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
