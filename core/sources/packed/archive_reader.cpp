#include "core/sources/packed/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/platform/memory_size.h"
#include "core/base/platform/process.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/sources/listing/listing.h"
#include "core/sources/reading.h"
#include "core/sources/words.h"

namespace eigenface::packed {
namespace {

bool is_compressed(std::string_view start) {
  const auto begins = [&](auto... marks) { return (start.starts_with(marks) || ...); };
  return begins("\x1F\x8B", "\x1F\x9D", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD") ||
         (begins("BZh") && start.find("1AY&SY") == 4);
}

/// `faces.7z.002`, `faces.z01` or `faces.part2.rar`.
bool is_volume(const std::filesystem::path& path) {
  constexpr std::string_view kWholes[] = {".7z", ".zip", ".tar", ".gz", ".rar"};
  const std::string last = ascii_lower_case(path.extension().string());
  const std::string before = ascii_lower_case(path.stem().extension().string());
  return (is_one_of(before, kWholes) && last.starts_with(".0")) || last.starts_with(".z0") ||
         (last == ".rar" && word_before_number(before) == "part");
}

/// Some Windows programs write backslashes, and some others begin each name with "./".
std::string plain_path(std::string name) {
  if (name.find('/') == std::string::npos) std::ranges::replace(name, '\\', '/');
  while (name.starts_with('/') || name.starts_with("./")) name.erase(0, name.find('/') + 1);
  const auto both_slashes = [](char a, char b) { return a == '/' && b == '/'; };
  name.erase(std::unique(name.begin(), name.end(), both_slashes), name.end());
  return name;
}

/// What the end of a zip says, which libarchive would tell only after loading every entry. Only a
/// zip of more than 65,535 entries needs this record, so any other gives 0.
std::uint64_t declared_entries(const std::string& path) {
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
  std::memcpy(&count, &record[kCountOffset], sizeof count);
  return count;
}

/// A zip is read by the directory at its end, so that one which was cut short is noticed.
void support_formats(archive* reader, std::string_view start, const std::string& path) {
  if (is_zip(start, path)) {
    listing::check_entry_count(declared_entries(path), path);
    archive_read_support_format_zip_seekable(reader);
    return;
  }
  for (const auto support :
       {archive_read_support_format_tar, archive_read_support_format_7zip,
        archive_read_support_format_rar, archive_read_support_format_rar5,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd, archive_read_support_filter_compress}) {
    support(reader);
  }
  if (is_compressed(start)) archive_read_support_format_raw(reader);
}

}  // namespace

bool is_zip(std::string_view start, const std::string& path) {
  return start.starts_with("PK\3\4") || start.starts_with("PK\5\6") ||
         (!start.empty() && ascii_lower_case(path).ends_with(".zip"));
}

bool is_archive(std::string_view start, const std::string& path) {
  return is_zip(start, path) || is_compressed(start) || start.starts_with("7z\xBC\xAF") ||
         start.starts_with("Rar!") || is_volume(path) ||
         (!start.empty() && ascii_lower_case(path).ends_with(".tar"));
}

ArchiveReader::ArchiveReader(std::string path, std::string encoding)
    : path_(std::move(path)),
      encoding_(std::move(encoding)),
      file_bytes_(readable_size(path_)),
      archive_(archive_read_new(), archive_read_free) {
  constexpr std::size_t kBlockBytes = 16'384;
  if (!archive_) throw OutOfMemory(path_);
  const ThreadSetting locale = use_utf8_locale();
  const std::string start = read_signature(path_);
  // A part of a rar would be read as if it were the whole.
  if (is_volume(path_) && start.starts_with("Rar!")) throw damage();
  support_formats(archive_.get(), start, path_);
  converts_names_ =
      !encoding_.empty() && archive_read_set_format_option(archive_.get(), nullptr, "hdrcharset",
                                                           encoding_.c_str()) >= ARCHIVE_WARN;
  const int status = start.starts_with("\x1F\x8B")
                         ? open_gzipped()
                         : archive_read_open_filename(archive_.get(), path_.c_str(), kBlockBytes);
  if (status < ARCHIVE_WARN) throw damage();
}

int ArchiveReader::open_gzipped() {
  gzip_ = std::make_unique<Gzip>(path_);
  const auto supply = [](archive*, void* self, const void** bytes) -> la_ssize_t {
    auto& reader = *static_cast<ArchiveReader*>(self);
    try {
      const std::string_view block = reader.gzip_->next();
      *bytes = block.data();
      return std::ssize(block);
    } catch (const Error& error) {  // It must not pass through libarchive's C.
      reader.gzip_fault_ = error;
      return -1;
    }
  };
  return archive_read_open(archive_.get(), this, nullptr, supply, nullptr);
}

std::optional<Member> ArchiveReader::next() {
  const ThreadSetting locale = use_utf8_locale();
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(archive_.get(), &entry);
  if (gzip_fault_) throw damage();
  if (status == ARCHIVE_EOF) {
    while (gzip_ && !gzip_->next().empty()) continue;  // The checksum comes last.
    return std::nullopt;
  }
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
    const Error cause = fault();
    throw cause.kind() == ErrorKind::Damaged ? damage() : Error(cause.kind(), path_, cause.cause());
  }
  if (status == ARCHIVE_WARN && converts_names_) throw names_not_in(encoding_, path_);
  is_locked_ = archive_entry_is_encrypted(entry) != 0;
  Member member = member_named(archive_entry_pathname(entry));
  if (archive_entry_filetype(entry) == AE_IFDIR && !member.name.ends_with('/')) member.name += '/';
  member.size = archive_entry_size(entry);
  member.is_link = archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry);
  check_limits(member);
  return member;
}

Member ArchiveReader::member_named(const char* stored) const {
  const int family = archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK;
  std::string name(stored ? stored : kReplacementCharacter);
  if (family == ARCHIVE_FORMAT_RAW) name = std::filesystem::path(path_).stem().string();
  // conda-forge's libarchive knows no encodings. 7z and rar store names as Unicode.
  if (!encoding_.empty() && !converts_names_ &&
      (family == ARCHIVE_FORMAT_ZIP || family == ARCHIVE_FORMAT_TAR)) {
    name = to_utf8(name, encoding_);
    if (name.find(kReplacementCharacter) != std::string::npos) throw names_not_in(encoding_, path_);
  }
  Member member;
  // Part by part, so that a folder has one name whatever the files in it are called.
  for (std::string_view rest = name; !rest.empty();) {
    const std::string_view part = rest.substr(0, std::min(rest.find('/'), rest.size() - 1) + 1);
    const bool is_unicode = to_utf8(part) == part;
    member.name += is_unicode ? std::string(part) : to_utf8(part, "cp437");
    member.has_dos_name |= !is_unicode;
    rest.remove_prefix(part.size());
  }
  member.name = plain_path(std::move(member.name));
  return member;
}

void ArchiveReader::check_limits(const Member& member) {
  listing::check_entry_count(++members_, path_);
  if (member.size >= 0 && member.size <= limits::kZipUnpackedBytes - unpacked_bytes_) {
    return check_packing(static_cast<std::int64_t>(file_bytes_), unpacked_bytes_ += member.size,
                         path_);
  }
  throw Error(ErrorKind::TooLarge, path_,
              Message::tr("It unpacks to more than {0} GiB, the limit.")
                  .with(limits::kZipUnpackedBytes / (1024 * limits::kMebibyte)),
              Message::tr("Unpack it, and open the folder."));
}

void ArchiveReader::read(std::string& bytes, std::int64_t size) {
  constexpr std::int64_t kLeastStep = 4096;
  while (std::ssize(bytes) < size) {
    const std::int64_t before = std::ssize(bytes);
    const std::int64_t step =
        std::min(size - before, std::clamp(before, kLeastStep, limits::kMebibyte));
    bytes.resize(before + step);
    const la_ssize_t count = archive_read_data(archive_.get(), &bytes[before], step);
    if (count < 0) throw fault();
    bytes.resize(before + count);
    if (count == 0) return;
  }
}

void ArchiveReader::read_pieces(const Member& member, std::int64_t limit,
                                const std::function<void(const std::string&)>& take) {
  std::int64_t done = 0;
  for (std::string piece = " "; !piece.empty(); done += std::ssize(piece)) {
    if (std::max(done, member.size) > limit) {
      throw Error(ErrorKind::TooLarge, path_,
                  Message::tr("It unpacks to more than {0} MiB, the limit.")
                      .with(limit / limits::kMebibyte));
    }
    check_packing(static_cast<std::int64_t>(file_bytes_), done, path_);
    piece.clear();
    try {
      read(piece, limits::kMebibyte);
    } catch (const Error& error) {
      throw Error(error.kind(), path_, Message::tr("{0}: {1}").with(member.name, error.cause()));
    }
    take(piece);
  }
}

std::string ArchiveReader::read_whole(const Member& member, std::int64_t limit) {
  if (!fits_in_memory(static_cast<double>(std::min(member.size, limit)))) throw OutOfMemory(path_);
  std::string bytes;
  read_pieces(member, limit, [&](const std::string& piece) {
    bytes.reserve(member.size);
    if (std::ssize(bytes += piece) > member.size) throw damage();
  });
  if (std::ssize(bytes) != member.size) throw damage();
  return bytes;
}

double ArchiveReader::fraction_done() const {
  const auto done =
      static_cast<double>(gzip_ ? gzip_->bytes_read() : archive_filter_bytes(archive_.get(), -1));
  return std::clamp(done / static_cast<double>(file_bytes_), 0.0, 1.0);
}

Error ArchiveReader::damage() const {
  if (is_volume(path_)) {
    return {ErrorKind::Unsupported, path_,
            Message::tr("It is one part of an archive that was split into several files."),
            Message::tr("Unpack them together, and open the folder.")};
  }
  return gzip_fault_.value_or(Error(ErrorKind::Damaged, path_,
                                    Message::tr("The archive is cut short or damaged."),
                                    Message::tr("Copy or download it again.")));
}

/// libarchive tells most of its faults apart only in words.
Error ArchiveReader::fault() const {
  if (gzip_fault_) return *gzip_fault_;
  if (archive_errno(archive_.get()) == ENOMEM) throw OutOfMemory(path_);
  const char* reported = archive_error_string(archive_.get());
  const std::string words = composed(trimmed(reported ? reported : ""));
  const auto says = [lower = ascii_lower_case(words)](auto... marks) {
    return ((lower.find(marks) != std::string::npos) || ...);
  };
  if (is_locked_ || says("passphrase", "encrypt")) {
    return {ErrorKind::Unsupported,
            Message::tr("It is locked with a password. Unpack the archive first.")};
  }
  if (says("support")) {
    return {ErrorKind::Unsupported,
            Message::tr("It is packed in an unusual way. Unpack the archive first.")};
  }
  return {ErrorKind::Damaged, Message::tr("Its part of the archive is damaged ({0}).").with(words)};
}

}  // namespace eigenface::packed
