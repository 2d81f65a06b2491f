#pragma once

#include <string>
#include <vector>

#include "core/sources/spreadsheet/layout.h"
#include "core/sources/table.h"

namespace eigenface::spreadsheet {

struct ChosenColumns {
  std::vector<Column> measurements;
  std::vector<Column> labels;  ///< Those that were asked for come first.
  std::vector<Message> notes;
};

/// Follows the options, and where they are silent keeps plain labels out of the measurements.
/// Throws an `Error` that carries `name` for a column that is not there.
ChosenColumns choose_columns(const Layout& layout, const TableOptions& options,
                             const std::string& name);

}  // namespace eigenface::spreadsheet
