#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/tables/table.h"

namespace eigenface::spreadsheet {

struct Column {
  int position = 0;
  std::string name;
  bool is_numeric = false;
};

/// Where the measurements are among a sheet's titles, header and footnotes.
struct Layout {
  std::vector<Column> columns;  ///< Without the empty ones.
  std::vector<Column> measurements;
  std::vector<Column> labels;  ///< Those that were asked for come first.
  std::vector<Row> body;
  std::vector<Message> notes;  ///< Every guess that changes the numbers.
};

/// Throws an `Error` that carries `name`, the line and the cause.
Layout find_layout(std::vector<Row> rows, char separator, const std::string& name);

/// Fills in the measurements and the labels. It follows the options, and where they are silent
/// keeps plain labels out of the measurements. Throws an `Error` that carries `name`.
void choose_columns(Layout& layout, const TableOptions& options, const std::string& name);

}  // namespace eigenface::spreadsheet
