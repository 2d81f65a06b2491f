#include "core/sources/spreadsheet/rows.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/sources/spreadsheet/splitter.h"

namespace eigenface::spreadsheet {

void check_cell_count(std::int64_t cells, const std::string& name) {
  if (cells <= limits::kTableCells) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("It has more than {0} cells, the limit.").with(limits::kTableCells));
}

const std::string& Row::cell(int column) const {
  static const std::string blank;
  return column < width() ? cells[column] : blank;
}

int Row::filled() const { return width() - static_cast<int>(std::ranges::count(cells, "")); }

void check_width(std::int64_t columns, int limit, const std::string& name) {
  if (columns <= limit) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("It has more than {0} columns, the limit.").with(limit),
              limit < limits::kPixelColumns
                  ? Message::tr("If each row is a picture, open it as a set of faces.")
                  : Message());
}

std::vector<Row> parse_rows(const Text& text, const std::string& name) {
  check_cell_count(std::ranges::count(text.lines, '\n'), name);
  Splitter splitter(text, text.separator);
  std::int64_t cells = 0;
  std::vector<Row> rows;
  while (splitter.next()) {
    check_width(splitter.width(), limits::kTableColumns, name);
    check_cell_count(cells += splitter.width(), name);
    rows.push_back({splitter.line(), {splitter.cells().begin(), splitter.cells().end()}});
    if (text.sheet) rows.back().is_typed = (*text.sheet)[rows.size() - 1].is_typed;
  }
  splitter.check_ending(name);
  if (rows.empty()) throw Error(ErrorKind::Damaged, name, Message::tr("The file is empty."));
  return rows;
}

bool has_one_column(const std::vector<Row>& rows) {
  return std::ranges::all_of(
      rows, [](const Row& row) { return row.width() == 1 || row.cell(0).starts_with("# "); });
}

}  // namespace eigenface::spreadsheet
