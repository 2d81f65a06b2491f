#include "core/output/record.h"

#include <zlib.h>

#include <fstream>
#include <iomanip>
#include <sstream>
#include <utility>

#include "core/base/error.h"
#include "core/base/files.h"

namespace eigenface {

Checksum Checksum::of(std::string_view bytes) {
  return {bytes.size(), crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())};
}

Checksum Checksum::of_file(const std::filesystem::path& file) {
  Checksum checksum;
  std::vector<char> piece(1 << 16);
  for (std::ifstream stream(file, std::ios::binary); stream;) {
    const std::size_t size = stream.read(piece.data(), std::ssize(piece)).gcount();
    checksum.size += size;
    checksum.crc = crc32_z(checksum.crc, reinterpret_cast<const Bytef*>(piece.data()), size);
  }
  return checksum;
}

std::vector<WrittenFile> parse_record(std::istream&& text) {
  std::vector<WrittenFile> files;
  WrittenFile file;
  while (text >> std::quoted(file.name) >> std::quoted(file.command) >> file.checksum.size >>
         file.checksum.crc)
    files.push_back(file);
  return files;
}

OutputRecord::OutputRecord(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (!is_file(folder_ / kFileName)) return;
  for (const WrittenFile& entry :
       parse_record(std::ifstream(folder_ / kFileName, std::ios::binary))) {
    // A record may have come with a stranger's folder, and must not reach out of it.
    const std::filesystem::path file = entry.name;
    if (file == file.filename() && is_file(folder_ / file)) entries_[entry.name].push_back(entry);
  }
}

const WrittenFile* OutputRecord::present_entry(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) return nullptr;
  const Checksum present = Checksum::of_file(folder_ / name);
  for (const WrittenFile& entry : found->second) {
    if (entry.checksum == present) return &entry;
  }
  return nullptr;
}

std::string OutputRecord::writer_of(const std::string& name) const {
  const WrittenFile* entry = present_entry(name);
  return entry ? entry->command : "";
}

std::vector<std::string> OutputRecord::names() const {
  std::vector<std::string> all;
  all.reserve(entries_.size());
  for (const auto& named : entries_) all.push_back(named.first);
  return all;
}

void OutputRecord::add(const std::string& name, const std::string& command, Checksum checksum) {
  std::vector<WrittenFile> states{{name, command, checksum}};
  const WrittenFile* present = present_entry(name);
  if (present && present->checksum != checksum) states.push_back(*present);
  entries_[name] = std::move(states);
}

void OutputRecord::save() const try {
  std::ostringstream lines;
  for (const auto& named : entries_) {
    for (const auto& [name, command, checksum] : named.second) {
      lines << std::quoted(name) << ' ' << std::quoted(command) << ' ' << checksum.size << ' '
            << checksum.crc << '\n';
    }
  }
  write_file(folder_ / kFileName, lines.str());
} catch (const Error&) {
  // In a shared folder the record may be another user's. What is not on it is never replaced.
  return;
}

}  // namespace eigenface
