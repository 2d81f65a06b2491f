#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/platform/process.h"

namespace eigenface::test {

/// Each one's name and bytes.
using Members = std::vector<std::pair<std::string, std::string>>;

struct Packing {
  const char* ending = ".zip";
  const char* options = "";
};

/// The bytes of an archive. A zip's names are written as they are, and not marked as Unicode.
inline std::string packed(const Members& members, const Packing& packing = {}) {
  const ThreadSetting locale =
      std::string_view(packing.ending) != ".zip" ? use_utf8_locale() : ThreadSetting();
  std::string bytes(1 << 20, '\0');
  std::size_t size = 0;
  archive* writer = archive_write_new();
  archive_write_set_format_filter_by_ext(writer, packing.ending);
  archive_write_set_options(writer, packing.options);
  archive_write_set_passphrase(writer, "word");
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, (name.ends_with('/') ? AE_IFDIR : AE_IFREG) | 0644);
    archive_entry_set_size(entry, std::ssize(content));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

}  // namespace eigenface::test
