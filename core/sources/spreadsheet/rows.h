#pragma once

// The one reader behind lists and tables.

#include <cstdint>
#include <string>
#include <vector>

#include "core/sources/spreadsheet/text.h"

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

/// Throws an `Error` that carries `name`, the line and the cause.
Rows parse_rows(const Text& text, const std::string& name);

/// Whether no row has a separator, so that spaces may be what divides the cells.
bool has_one_column(const Rows& rows);

/// Throws `Error` past the `limit` on columns.
void check_width(std::int64_t columns, int limit, const std::string& name);

}  // namespace eigenface::spreadsheet
