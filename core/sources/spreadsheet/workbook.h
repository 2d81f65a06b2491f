#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/sources/spreadsheet/text.h"

namespace eigenface::spreadsheet {

/// By a file's first bytes. Among lists and tables, only a workbook is a zip.
inline bool is_workbook(std::string_view start) { return start.starts_with("PK\3\4"); }

/// The first visible sheet of an .xlsx file that holds anything, as at most `limit` bytes of CSV
/// with a line for each row. Formulas give their saved results. Throws `Error`.
Text read_workbook(const std::string& path, std::int64_t limit);

}  // namespace eigenface::spreadsheet
