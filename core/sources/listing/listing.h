#pragma once

// The first half of loading a source: finding its files, without reading any of them.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/job.h"
#include "core/sources/face_set.h"

namespace eigenface::listing {

struct Entry {
  std::string name;                 ///< Its path within the source.
  std::function<GreyImage()> read;  ///< Safe on any thread. Throws `Error`.
  std::string person{};             ///< Only a list knows this yet.
  int line = 0;                     ///< In a list.
};

struct Listing {
  std::vector<Entry> entries;
  std::vector<Message> notes{};
  /// A zip of one folder begins every name with it. Empty otherwise.
  std::string zipped_folder{};
};

/// Both leave out hidden files, and are in natural order.
Listing list_folder(const std::filesystem::path& folder, const Job& job);
Listing list_zip(const std::filesystem::path& zip);

/// The `path;label` lines of the file `list`, which holds `bytes`, in their own order.
Listing list_lines(std::string_view bytes, const std::filesystem::path& list);

/// An entry whose reading fails with `reason`, so that it is listed among the skipped files.
Entry unusable(std::string name, Message reason);

/// An entry of a folder or a zip. A set-aside file, or one whose name is not text, is `unusable`.
Entry found_file(std::string_view name, std::function<GreyImage()> read);

/// Whether any part of the path is what systems leave behind, such as `.DS_Store` or `__MACOSX`.
bool is_hidden(std::string_view path);

void sort_by_name(std::vector<Entry>& entries);

/// Both throw `Error` past the limit.
void check_entry_count(std::uint64_t count, const std::string& source);
void check_depth(std::string_view path, const std::string& source);

}  // namespace eigenface::listing
