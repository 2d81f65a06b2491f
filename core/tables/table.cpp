#include "core/tables/table.h"

#include <algorithm>
#include <functional>
#include <new>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/sources/spreadsheet/number.h"
#include "core/tables/layout.h"

namespace eigenface {
namespace spreadsheet {
namespace {

/// A number that a workbook holds as one has a single meaning.
Readings number_at(const Row& row, int column) {
  const Readings readings = read_number(row.cell(column));
  const bool is_typed = column < std::ssize(row.is_typed) && row.is_typed[column];
  return is_typed ? Readings{readings.with_point, readings.with_point} : readings;
}

/// The first lines whose numbers make sense with only one of the decimal marks; 0 for none.
struct MarkEvidence {
  int point_line = 0;
  int comma_line = 0;

  bool is_decisive() const { return (point_line > 0) != (comma_line > 0); }
};

MarkEvidence evidence_in(const std::vector<Row>& body, const Column& column,
                         const std::string& name) {
  MarkEvidence evidence;
  for (const Row& row : body) {
    const std::string& cell = row.cell(column.position);
    const Readings readings = number_at(row, column.position);
    if (!readings.is_number() && !is_missing(cell)) {
      throw Error(ErrorKind::Damaged, name,
                  Message::tr("Line {0} has “{1}” among the numbers of column “{2}”.")
                      .with(row.line, cell, column.name),
                  Message::tr("Correct it, or leave the cell empty."));
    }
    if (readings.with_point.has_value() == readings.with_comma.has_value()) continue;
    int& line = readings.with_point ? evidence.point_line : evidence.comma_line;
    if (line == 0) line = row.line;
  }
  if (evidence.point_line == 0 || evidence.comma_line == 0) return evidence;
  throw Error(
      ErrorKind::Damaged, name,
      Message::tr("Column “{0}” has a decimal point on line {1} and a decimal comma on line {2}.")
          .with(column.name, evidence.point_line, evidence.comma_line),
      Message::tr("Use one of them throughout."));
}

/// For each measurement: what its column shows, or else the whole table.
std::vector<MarkEvidence> decimal_marks(const Layout& layout, const std::string& name) {
  std::vector<MarkEvidence> marks;
  MarkEvidence overall;
  for (const Column& column : layout.measurements) {
    marks.push_back(evidence_in(layout.body, column, name));
    overall.point_line = std::max(overall.point_line, marks.back().point_line);
    overall.comma_line = std::max(overall.comma_line, marks.back().comma_line);
  }
  std::ranges::replace_if(marks, std::not_fn(&MarkEvidence::is_decisive), overall);
  return marks;
}

/// "1,234" means what the evidence shows it to mean.
double value_of(const Row& row, const Column& column, MarkEvidence evidence, char separator,
                const std::string& name) {
  const std::string& cell = row.cell(column.position);
  const auto [with_point, with_comma] = number_at(row, column.position);
  if (with_point == with_comma) return *with_point;
  if (evidence.is_decisive()) return evidence.point_line > 0 ? *with_point : *with_comma;
  // Semicolons are the sign of a country that writes a thousand as 1.000.
  if (cell.find(',') == std::string::npos && separator != ';') return *with_point;
  throw Error(ErrorKind::Unsupported, name,
              Message::tr("On line {0}, “{1}” in column “{2}” could mean {3} or {4}.")
                  .with(row.line, cell, column.name, *with_point, *with_comma),
              Message::tr("Save the numbers without thousands separators, and with more or fewer "
                          "than three decimals."));
}

/// Says how many went.
int drop_incomplete_rows(Layout& layout, const std::string& name) {
  const int first_line = layout.body.front().line;
  const auto count = std::erase_if(layout.body, [&](const Row& row) {
    return std::ranges::any_of(layout.measurements, [&](const Column& column) {
      return is_missing(row.cell(column.position));
    });
  });
  if (!layout.body.empty()) return static_cast<int>(count);
  throw Error(ErrorKind::Damaged, name,
              Message::tr("Every row from line {0} on lacks a number.").with(first_line),
              Message::tr("Remove the columns that are mostly empty."));
}

/// A column of "12 kg" is easily taken to be part of the analysis.
void note_numbers_read_as_text(Layout& layout) {
  for (const Column& column : layout.labels) {
    const auto odd = std::ranges::find_if(layout.body, [&](const Row& row) {
      const std::string& cell = row.cell(column.position);
      return cell.find_first_of("0123456789<>") == 0 && !is_number(cell);
    });
    if (odd == layout.body.end()) continue;
    layout.notes.push_back(Message::tr("Column “{0}” is used as a label: “{1}” is not a number.")
                               .with(column.name, odd->cell(column.position)));
  }
}

Table table_in(Text text, const std::string& name, const TableOptions& options) {
  std::vector<Row> rows = parse_rows(text, name);
  // MATLAB and NumPy put spaces between the columns, but a space may also group one number's
  // digits.
  const auto is_one_number = [](const Row& row) { return is_number(row.cell(0)); };
  if (has_one_column(rows) && 2 * std::ranges::count_if(rows, is_one_number) < std::ssize(rows)) {
    text.separator = ' ';
    rows = parse_rows(text, name);
  }
  Layout layout = find_layout(std::move(rows), text.separator, name);
  choose_columns(layout, options, name);
  const std::vector<MarkEvidence> marks = decimal_marks(layout, name);

  Table table;
  table.incomplete_rows = drop_incomplete_rows(layout, name);
  table.values = {static_cast<int>(layout.body.size()), static_cast<int>(marks.size())};
  for (int r = 0; r < table.values.rows(); ++r) {
    const Row& row = layout.body[r];
    for (int c = 0; c < table.values.columns(); ++c)
      table.values(r, c) = value_of(row, layout.measurements[c], marks[c], text.separator, name);
    std::vector<std::string>& labels = table.labels.emplace_back();
    for (const Column& column : layout.labels)
      labels.push_back(composed(row.cell(column.position)));
  }
  for (const Column& column : layout.measurements) table.columns.push_back(column.name);
  for (const Column& column : layout.labels) table.label_columns.push_back(column.name);
  for (const Column& column : layout.columns) {
    if (column.is_numeric) table.numeric_columns.push_back(column.name);
  }
  note_numbers_read_as_text(layout);
  table.notes = std::move(layout.notes);
  return table;
}

}  // namespace
}  // namespace spreadsheet

Table parse_table(std::string_view bytes, const std::string& name, const TableOptions& options) {
  spreadsheet::check_text_bytes(bytes.size(), limits::kTableBytes, name);
  return spreadsheet::table_in(spreadsheet::decode_text(bytes, name, options.encoding), name,
                               options);
}

Table read_table(const std::filesystem::path& path, const TableOptions& options) try {
  return spreadsheet::table_in(spreadsheet::read_text(path, options.encoding, limits::kTableBytes),
                               path.string(), options);
} catch (const std::bad_alloc&) {
  throw Error(ErrorKind::TooLarge, path, Message::tr("There is not enough memory to read it."));
}

}  // namespace eigenface
