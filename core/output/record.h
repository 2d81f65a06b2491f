#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace eigenface {

/// The length and the CRC-32 of a file's bytes.
struct Checksum {
  std::uintmax_t size = 0;
  std::uint64_t crc = 0;

  static Checksum of(std::string_view bytes);
  static Checksum of_file(const std::filesystem::path& file);
  bool operator==(const Checksum&) const = default;
};

/// A line of a record.
struct WrittenFile {
  std::string name;
  std::string command;
  Checksum checksum;
};

std::vector<WrittenFile> parse_record(std::istream&& text);

/// Begins the command whose pictures are meant to be read as people.
inline constexpr const char* kGenerator = "generate";

/// Whether what this command wrote is a result of ours, which a source must not take for a face.
inline bool is_exporter(const std::string& command) {
  return !command.empty() && !command.starts_with(kGenerator);
}

/// Which command wrote which file of one folder, as the hidden file `kFileName` there says.
class OutputRecord {
 public:
  static constexpr const char* kFileName = ".eigenface-outputs";
  /// An empty file that marks a folder as made for sorted copies of photos.
  static constexpr const char* kSortedMark = ".eigenface-sorted";

  explicit OutputRecord(std::filesystem::path folder);

  /// The command that wrote the file as it is now. Empty if none did.
  std::string writer_of(const std::string& name) const;
  std::vector<std::string> names() const;

  /// Call this and `save` before the file is replaced. Its present state stays on record too, so
  /// that a command which is killed in between can be run again.
  void add(const std::string& name, const std::string& command, Checksum checksum);
  void save() const;

 private:
  const WrittenFile* present_entry(const std::string& name) const;

  std::filesystem::path folder_;
  std::map<std::string, std::vector<WrittenFile>> entries_;
};

}  // namespace eigenface
