#pragma once

#include <vector>

#include "core/base/message.h"
#include "core/sources/spreadsheet/rows.h"

namespace eigenface::spreadsheet {

/// Takes out totals, means and the like, wherever they stand, and says so.
void drop_summaries(std::vector<Row>& rows, std::vector<Message>& notes);

}  // namespace eigenface::spreadsheet
