#include "core/sources/listing/listing.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/sources/words.h"

namespace eigenface::listing {
namespace {

bool is_hidden_name(std::string_view name) {
  constexpr std::string_view kSystemNames[] = {
      "__macosx",    "icon\r",       "thumbs.db", "ehthumbs.db",
      "desktop.ini", "$recycle.bin", "@eadir",    "system volume information"};
  if (name.starts_with('.')) return name != "." && name != "..";
  return is_one_of(ascii_lower_case(name), kSystemNames);
}

}  // namespace

Entry found_file(std::string_view name) {
  Entry entry{composed(name)};
  const std::string lower = ascii_lower_case(name);
  if (entry.name.find(kReplacementCharacter) != std::string::npos) {
    entry.fault = Message::tr("Its name is not text in the UTF-8 encoding. Rename it.");
  } else if (lower.ends_with(".bad") || lower.ends_with(".bak") || lower.ends_with('~')) {
    entry.fault = Message::tr("Its name marks it as set aside or as a backup.");
  }
  return entry;
}

bool is_hidden(std::string_view path) {
  return std::ranges::any_of(split_at(path, "/"), is_hidden_name);
}

void check_entry_count(std::uint64_t count, const std::string& source) {
  if (count <= limits::kSourceEntries) return;
  throw Error(ErrorKind::TooLarge, source,
              Message::tr("It has more than {0} entries, the limit.").with(limits::kSourceEntries),
              Message::tr("Open a part of it."));
}

void check_depth(std::string_view path) {
  if (std::ranges::count(path, '/') <= limits::kFolderDepth) return;
  throw Error(ErrorKind::TooLarge,
              Message::tr("Its folders are nested more than {0} deep, the limit.")
                  .with(limits::kFolderDepth),
              Message::tr("Open the folder that holds the people."));
}

}  // namespace eigenface::listing
