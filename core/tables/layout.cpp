#include "core/tables/layout.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <span>

#include "core/base/error.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/words.h"

namespace eigenface::spreadsheet {
namespace {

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

/// The row's cells from its first number on, if there are several and all are whole numbers.
std::vector<int> whole_numbers_of(const Row& row) {
  std::vector<int> numbers;
  for (auto cell = std::ranges::find_if(row.cells, is_number); cell != row.cells.end(); ++cell) {
    if (cell->size() > 4 || !is_whole_number(*cell)) return {};
    numbers.push_back(std::stoi(*cell));
  }
  return numbers.size() > 1 ? numbers : std::vector<int>{};
}

bool is_year(int number) { return number >= 1800 && number <= 2200; }

bool are_years(const std::vector<int>& numbers) {
  return !numbers.empty() && std::ranges::all_of(numbers, is_year);
}

/// Years in order above other numbers, or the 0, 1, 2 that pandas writes after an empty corner.
bool is_header_of_numbers(std::span<const Row> rows) {
  const std::vector<int> numbers = whole_numbers_of(rows[0]);
  if (numbers.empty()) return false;
  const auto each_step = [&](auto holds) {
    return std::ranges::adjacent_find(numbers, std::not_fn(holds)) == numbers.end();
  };
  if (each_step([](int a, int b) { return b == a + 1; })) {
    return is_year(numbers[0]) || (rows[0].cell(0).empty() && numbers[0] <= 1);
  }
  return are_years(numbers) && (each_step(std::less{}) || each_step(std::greater{})) &&
         rows.size() > 1 && !are_years(whole_numbers_of(rows[1]));
}

/// NumPy and gnuplot begin a table with comments, and the last may name its columns.
void read_opening_comments(std::vector<Row>& rows, bool is_spaced) {
  const auto first = std::ranges::find_if_not(rows, [](const Row& row) {
    return row.cell(0) == "#" || row.cell(0).starts_with("# ") || is_comment(row);
  });
  if (first == rows.begin() || first == rows.end()) return;
  const int width = widest({first, rows.end()});
  Row header{first[-1].line, first[-1].cells};
  std::string& start = header.cells[0];
  if (start.starts_with("# ") && !start.starts_with("# of ")) start.erase(0, 2);
  if (is_spaced && start == "#" && header.width() != width)
    header.cells.erase(header.cells.begin());
  // Between real separators, a last column may have a heading and nothing below it.
  const bool may_be_wider = !is_spaced && header.width() > width;
  if (header.width() == 1 && width > 1) header.cells = split_at(header.cells[0], " ");
  // Words below it are the header, unless they leave gaps, as units do.
  const bool is_header =
      (header.width() == width || may_be_wider) && (has_number(*first) || first->filled() < width);
  rows.erase(rows.begin(), first);
  if (is_header) rows.insert(rows.begin(), std::move(header));
}

/// Of the rows above the first full row of numbers, the one with the most words over them.
std::optional<std::size_t> find_header(std::span<const Row> rows, const std::vector<int>& numeric) {
  std::optional<std::size_t> header;
  int most_words = 0;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const int numbers = count_cells(rows[r], numeric, is_number);
    const int words = count_cells(rows[r], numeric, is_text);
    if (!header && is_header_of_numbers(rows.subspan(r))) return r;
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
  while (last != first &&
         (is_words(last[-1]) || (last[-1].filled() == 1 && is_text(last[-1].cells.back())))) {
    --last;
  }
  if (first != body.begin() && first != body.end()) {
    layout.notes.push_back(Message::tr("The measurements start on line {0}.").with(first->line));
  }
  if (last != body.end()) {
    layout.notes.push_back(Message::tr("Remarks from line {0} on are left out.").with(last->line));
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

Layout find_layout(std::vector<Row> rows, char separator, const std::string& name) {
  read_opening_comments(rows, separator == ' ');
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
    const auto first = std::ranges::find_if(rows, has_number);
    layout.notes.push_back(Message::tr("No header was found, so line {0} is read as measurements. "
                                       "If it is the header, put a letter in each heading.")
                               .with(first == rows.end() ? 1 : first->line));
  }
  layout.body = std::move(rows);
  drop_summaries(layout.body, layout.notes);
  drop_remarks(layout, header, numeric);
  if (!header.cells.empty()) check_widths(header, layout.body, name);
  name_columns(layout, header);
  return layout;
}

}  // namespace eigenface::spreadsheet
