#pragma once

// The one reader behind lists and tables.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace eigenface::spreadsheet {

struct Row {
  int line = 0;                    ///< Where it starts in the file, from 1.
  std::vector<std::string> cells;  ///< Trimmed UTF-8. The last one is never empty.

  int width() const { return static_cast<int>(cells.size()); }
  /// Empty past the end of the row.
  const std::string& cell(int column) const;
  int filled() const;
};

struct Rows {
  std::vector<Row> rows;  ///< Without the blank ones.
  char separator = ',';
};

/// Splits text at the tab, semicolon, comma or bar that its rows agree on, or that a first line
/// such as `sep=;` names. Throws an `Error` that carries `name`, the line and the cause.
Rows parse_rows(std::string_view bytes, const std::string& name);

/// Line ends of any kind, so that a limit can be checked before parsing.
std::int64_t count_lines(std::string_view bytes);

/// The bytes of a list or a table, unless it is past the limit.
std::string read_rows_file(const std::filesystem::path& path);

}  // namespace eigenface::spreadsheet
