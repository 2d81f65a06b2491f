#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <mutex>
#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/images/codec.h"
#include "core/sources/listing/listing.h"
#include "core/sources/unicode.h"

namespace eigenface::listing {
namespace {

using ZipHandle = std::shared_ptr<zip_t>;

ZipHandle open_zip(const std::string& path) {
  int code = 0;
  if (zip_t* zip = zip_open(path.c_str(), ZIP_RDONLY, &code)) return {zip, zip_discard};
  if (code == ZIP_ER_MEMORY) throw OutOfMemory(path);
  throw Error(ErrorKind::Damaged, path, Message::tr("The zip is cut short or damaged."),
              Message::tr("Copy or download it again."));
}

/// What the end of a zip says, which libzip would tell only after loading every entry. Only a zip
/// of more than 65,535 entries needs this record, so any other gives 0.
std::uint64_t declared_entries(const std::filesystem::path& path) {
  constexpr std::streamoff kLongestEnding = 66'000;
  constexpr std::size_t kRecordBytes = 56, kCountOffset = 32;
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  const std::streamoff length = std::clamp<std::streamoff>(file.tellg(), 0, kLongestEnding);
  std::string tail(length, '\0');
  file.seekg(-length, std::ios::end).read(tail.data(), length);
  const std::size_t locator = tail.rfind("PK\6\7");
  if (locator == std::string::npos || locator < kRecordBytes) return 0;
  const std::string_view record = std::string_view{tail}.substr(locator - kRecordBytes);
  if (!record.starts_with("PK\6\6")) return 0;
  std::uint64_t count = 0;
  for (int i = 7; i >= 0; --i)
    count = count << 8 | static_cast<std::uint8_t>(record[kCountOffset + i]);
  return count;
}

Error unpacking_fault(zip_error_t* fault) {
  switch (zip_error_code_zip(fault)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
      return {ErrorKind::Unsupported,
              Message::tr("It is locked with a password. Unpack the zip first.")};
    case ZIP_ER_COMPNOTSUPP:
      return {ErrorKind::Unsupported,
              Message::tr("It is packed in an unusual way. Unpack the zip first.")};
    default:
      return {ErrorKind::Damaged, Message::tr("Its part of the zip is damaged ({0}).")
                                      .with(std::string(zip_error_strerror(fault)))};
  }
}

/// Unpacks entries in memory. A libzip handle serves one thread at a time, so there are several.
class ZipReader {
 public:
  ZipReader(std::string path, ZipHandle opened) : path_(std::move(path)) {
    lanes_[0].zip = std::move(opened);
  }

  std::string unpack(std::uint64_t index, std::uint64_t size) {
    Lane& lane = lanes_[index % lanes_.size()];
    const std::scoped_lock lock(lane.mutex);
    if (!lane.zip) lane.zip = open_zip(path_);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(lane.zip.get(), index, 0), zip_fclose);
    if (!file) throw unpacking_fault(zip_get_error(lane.zip.get()));

    std::string bytes;
    append(file.get(), kSignatureBytes, bytes);
    check_picture_start(bytes, size, "");
    // The stated size may be false. Reading past the end also makes libzip compare the checksum.
    while (bytes.size() <= size &&
           append(file.get(), std::min<std::uint64_t>(size + 1 - bytes.size(), limits::kMebibyte),
                  bytes)) {
    }
    if (bytes.size() == size) return bytes;
    throw Error(ErrorKind::Damaged, Message::tr("It is not of the size that the zip states."));
  }

 private:
  struct Lane {
    std::mutex mutex;
    ZipHandle zip;
  };

  /// False at the end of the file.
  static bool append(zip_file_t* file, std::size_t most, std::string& bytes) {
    const std::size_t before = bytes.size();
    bytes.resize(before + most);
    const zip_int64_t count = zip_fread(file, &bytes[before], most);
    if (count < 0) throw unpacking_fault(zip_file_get_error(file));
    bytes.resize(before + count);
    return count > 0;
  }

  std::string path_;
  std::array<Lane, 4> lanes_;
};

/// Some Windows programs write backslashes, and some others begin each name with "./".
std::string path_in_zip(std::string name) {
  if (name.find('/') == std::string::npos) std::ranges::replace(name, '\\', '/');
  while (name.starts_with('/') || name.starts_with("./")) name.erase(0, name.find('/') + 1);
  const auto both_slashes = [](char a, char b) { return a == '/' && b == '/'; };
  name.erase(std::unique(name.begin(), name.end(), both_slashes), name.end());
  return name;
}

void check_unpacked_bytes(std::uint64_t bytes, const std::string& path) {
  if (bytes <= limits::kZipUnpackedBytes) return;
  throw Error(ErrorKind::TooLarge, path,
              Message::tr("It unpacks to more than {0} GiB, the limit.")
                  .with(limits::kZipUnpackedBytes / (1024 * limits::kMebibyte)),
              Message::tr("Unpack it, and open the folder."));
}

}  // namespace

Listing list_zip(const std::filesystem::path& zip) {
  check_entry_count(declared_entries(zip), zip);
  const ZipHandle handle = open_zip(zip);
  const std::uint64_t count = zip_get_num_entries(handle.get(), 0);
  check_entry_count(count, zip);
  const auto reader = std::make_shared<ZipReader>(zip, handle);

  Listing listing;
  std::set<std::string> top_folders;
  std::uint64_t unpacked_bytes = 0;
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t stated;
    if (zip_stat_index(handle.get(), index, 0, &stated) != 0) throw OutOfMemory(zip);
    check_unpacked_bytes(stated.size, zip);
    check_unpacked_bytes(unpacked_bytes += stated.size, zip);
    const std::string name = path_in_zip(stated.name);
    if (name.empty() || is_hidden(name)) continue;
    check_depth(name, zip);
    top_folders.insert(name.substr(0, name.find('/') + 1));
    if (name.ends_with('/')) continue;
    listing.entries.push_back(found_file(name, [reader, index, size = stated.size] {
      return decode_image(reader->unpack(index, size), "");
    }));
    if (listing.notes.empty() &&
        std::string_view(stated.name) != zip_get_name(handle.get(), index, ZIP_FL_ENC_RAW)) {
      listing.notes.push_back(
          Message::tr(
              "The zip's names are not in Unicode, and are read as old DOS text, as in “{0}”. If "
              "that looks wrong, unpack it on the computer that made it.")
              .with(name));
    }
  }
  if (top_folders.size() == 1) listing.zipped_folder = composed(*top_folders.begin());
  sort_by_name(listing.entries);
  return listing;
}

}  // namespace eigenface::listing
