#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/sources/spreadsheet/rows.h"

namespace eigenface::listing {

/// Text with a dot or a slash that is no number.
bool looks_like_path(const std::string& cell);

/// Where a list's files are. A list from another computer has paths whose tails exist here.
struct ListPaths {
  std::filesystem::path folder;
  int column = 0;
  int dropped_parts = 0;    ///< From the start of each path,
  std::string subfolder{};  ///< and this in their place.

  bool are_moved() const { return dropped_parts > 0 || !subfolder.empty(); }
  /// Its path from the list's folder if it has moved or lies there, and else as it is written.
  std::string name_of(const std::string& written) const;
  std::filesystem::path file_of(const std::string& written) const;
  bool finds(const spreadsheet::Row& row) const;
};

/// Takes the column that names the most files, in a sample of the rows.
std::optional<ListPaths> find_paths(const std::vector<spreadsheet::Row>& rows,
                                    const std::filesystem::path& list);

}  // namespace eigenface::listing
