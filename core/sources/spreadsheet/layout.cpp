#include "core/sources/spreadsheet/layout.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <span>

#include "core/base/error.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/unicode.h"

namespace eigenface::spreadsheet {
namespace {

bool is_number(const std::string& cell) { return read_number(cell).is_number(); }
bool is_text(const std::string& cell) { return !is_number(cell) && !is_missing(cell); }
bool has_number(const Row& row) { return std::ranges::any_of(row.cells, is_number); }
bool is_comment(const Row& row) { return row.cell(0).starts_with('#') && !has_number(row); }

int widest(std::span<const Row> rows) {
  return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &Row::width)->width();
}

/// The columns in which at least half of the entries are numbers. Rows of words have no say.
std::vector<int> numeric_positions(std::span<const Row> rows) {
  std::vector<int> numbers(widest(rows));
  std::vector<int> words(numbers.size());
  for (const Row& row : rows) {
    if (!has_number(row)) continue;
    for (int c = 0; c < row.width(); ++c) {
      if (is_number(row.cells[c])) {
        ++numbers[c];
      } else if (!is_missing(row.cells[c])) {
        ++words[c];
      }
    }
  }
  std::vector<int> positions;
  for (int c = 0; c < std::ssize(numbers); ++c) {
    if (numbers[c] > 0 && numbers[c] >= words[c]) positions.push_back(c);
  }
  return positions;
}

int count_cells(const Row& row, const std::vector<int>& positions, auto wanted) {
  return static_cast<int>(
      std::ranges::count_if(positions, [&](int c) { return wanted(row.cell(c)); }));
}

/// Whether the cells are whole numbers that rise by one, from a start that `starts_well` accepts.
bool counts_up(const std::vector<std::string>& cells, auto starts_well) {
  const std::optional<double> start = read_number(cells.front()).with_point;
  if (cells.size() < 2 || !start || !starts_well(*start)) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != std::to_string(static_cast<std::size_t>(*start) + i)) return false;
  }
  return true;
}

/// Years, or the 0, 1, 2 that pandas writes after an empty corner.
bool is_header_of_numbers(const Row& row) {
  const auto first = std::ranges::find_if(row.cells, is_number);
  const bool has_corner = row.cell(0).empty();
  return first != row.cells.end() && counts_up({first, row.cells.end()}, [&](double start) {
           return (start >= 1800 && start <= 2200) || (has_corner && (start == 0 || start == 1));
         });
}

/// Of the rows above the first full row of numbers, the one with the most words over them.
std::optional<std::size_t> find_header(std::span<const Row> rows, const std::vector<int>& numeric) {
  std::optional<std::size_t> header;
  int most_words = 0;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const int numbers = count_cells(rows[r], numeric, is_number);
    const int words = count_cells(rows[r], numeric, is_text);
    if (!header && is_header_of_numbers(rows[r])) return r;
    if (numbers == std::ssize(numeric)) break;
    // One word over two columns may instead head one column that a decimal comma has split.
    const bool is_title = rows[r].filled() == 1 && (numeric.size() > 2 || is_comment(rows[r]));
    // Of equals the first, since units go below their names, unless the later names more columns.
    if (is_title || words == 0 || words < most_words) continue;
    if (words > most_words || rows[r].filled() > rows[*header].filled()) header = r;
    most_words = words;
  }
  return header;
}

bool is_summary(const Row& row) {
  constexpr std::array<std::string_view, 9> kWords{
      "total", "totals", "grand total", "subtotal", "sum", "average", "mean", "合计", "总计"};
  std::string label = ascii_lower_case(*std::ranges::find_if_not(row.cells, &std::string::empty));
  if (label.ends_with(':')) label.pop_back();
  return std::ranges::find(kWords, label) != kWords.end();
}

/// Takes out what stands among the measurements but is none, and says so.
void drop_remarks(Layout& layout, const Row& header, const std::vector<int>& numeric) {
  std::vector<Row>& body = layout.body;
  std::erase_if(body, [&](const Row& row) { return is_comment(row) || row.cells == header.cells; });
  const auto is_words = [&](const Row& row) {
    return !has_number(row) && count_cells(row, numeric, is_text) > 0;
  };
  const auto first = std::ranges::find_if_not(body, [&](const Row& row) {
    return is_words(row) || (header.cells.empty() && !has_number(row));
  });
  auto last = body.end();
  while (last != first && (is_summary(last[-1]) || is_words(last[-1]) ||
                           (last[-1].filled() == 1 && is_text(last[-1].cells.back())))) {
    --last;
  }
  if (first != body.begin() && first != body.end()) {
    layout.notes.push_back(Message::tr("The measurements start on line {0}.").with(first->line));
  }
  if (last != body.end()) {
    layout.notes.push_back(
        Message::tr("Totals or remarks from line {0} on are left out.").with(last->line));
  }
  body = {std::make_move_iterator(first), std::make_move_iterator(last)};
}

void check_widths(const Row& header, std::span<const Row> body, const std::string& name) {
  for (const Row& row : body) {
    if (row.width() <= header.width()) continue;
    throw Error(ErrorKind::Damaged, name,
                Message::tr("Line {0} has {1} cells, but the header on line {2} has {3}.")
                    .with(row.line, row.width(), header.line, header.width()),
                Message::tr("Give every column a heading, and put quotes around a cell that holds "
                            "the separator, such as a decimal comma."));
  }
}

/// The row numbers that pandas and R write in a first column without a heading.
bool is_row_numbering(std::span<const Row> body) {
  return std::ranges::all_of(body, [](const Row& row) {
    return row.cell(0).find_first_not_of("0123456789") == std::string::npos;
  });
}

void name_columns(Layout& layout, const Row& header) {
  const std::vector<int> numeric = numeric_positions(layout.body);
  const bool numbered =
      !header.cells.empty() && header.cell(0).empty() && is_row_numbering(layout.body);
  for (int c = 0; c < std::max(widest(layout.body), header.width()); ++c) {
    const std::string& heading = header.cell(c);
    if (std::ranges::all_of(layout.body, [&](const Row& row) { return is_missing(row.cell(c)); })) {
      if (heading.empty()) continue;
      layout.notes.push_back(Message::tr("Column “{0}” is empty, and left out.").with(heading));
      continue;
    }
    layout.columns.push_back({c, heading.empty() ? "Column " + std::to_string(c + 1) : heading,
                              std::ranges::binary_search(numeric, c) && !(c == 0 && numbered)});
  }
}

}  // namespace

Layout find_layout(std::vector<Row> rows, const std::string& name) {
  const std::vector<int> numeric = numeric_positions(rows);
  Layout layout;
  Row header;
  if (const std::optional<std::size_t> at = find_header(rows, numeric)) {
    header = std::move(rows[*at]);
    rows.erase(rows.begin(), rows.begin() + *at + 1);
    if (has_number(header)) {
      layout.notes.push_back(Message::tr("Line {0} is read as the header.").with(header.line));
    }
  } else {
    layout.notes.push_back(Message::tr("No header was found, so the columns are numbered."));
  }
  layout.body = std::move(rows);
  drop_remarks(layout, header, numeric);
  if (!header.cells.empty()) check_widths(header, layout.body, name);
  name_columns(layout, header);
  return layout;
}

}  // namespace eigenface::spreadsheet
