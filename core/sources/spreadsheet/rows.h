#pragma once

// The one reader behind lists and tables.

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/sources/spreadsheet/text.h"

namespace eigenface::spreadsheet {

/// Without the blank ones. Throws an `Error` that carries `name`, the line and the cause.
std::vector<Row> parse_rows(const Text& text, const std::string& name);

/// Whether no row has a separator, so that spaces may be what divides the cells.
bool has_one_column(const std::vector<Row>& rows);

/// Both throw `Error` past the limit.
void check_cell_count(std::int64_t cells, const std::string& name);
void check_width(std::int64_t columns, int limit, const std::string& name);

/// Takes out totals, means and the like, wherever they stand, and says so.
void drop_summaries(std::vector<Row>& rows, std::vector<Message>& notes);

}  // namespace eigenface::spreadsheet
