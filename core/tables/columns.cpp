#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/words.h"
#include "core/tables/layout.h"

namespace eigenface::spreadsheet {
namespace {

std::vector<double> numbers_in(const Layout& layout, const Column& column) {
  std::vector<double> numbers;
  for (const Row& row : layout.body) {
    const Readings readings = read_number(row.cell(column.position));
    numbers.push_back(readings.with_point.value_or(readings.with_comma.value_or(0)));
  }
  return numbers;
}

double distance_between(const std::vector<double>& a, const std::vector<double>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
  return sum;
}

/// "class" or "Customer ID" whatever it holds; "wine type" only if its values repeat.
bool has_label_heading(const Column& column, bool repeats) {
  constexpr std::string_view kHeadings[] = {"label",    "labels",  "class",   "target",  "category",
                                            "group",    "cluster", "species", "person",  "subject",
                                            "identity", "digit",   "type",    "outcome", "variety",
                                            "cultivar", "segment", "gnd",     "date",    "日期",
                                            "标签",     "类别",    "编号",    "序号",    "学号"};
  const std::vector<std::string> words = words_of(column.name);
  if (words.empty()) return false;
  return words.back() == "id" || column.name == "Unnamed: 0" ||
         (is_one_of(words.back(), kHeadings) && (words.size() == 1 || repeats));
}

/// Without a heading, only the first or the last column can plainly be a label: if its rows come in
/// groups of one value, or if it is unlike its neighbour where all the others are alike, as pixels.
bool stands_apart(const Layout& layout, const std::vector<Column>& numeric, std::size_t index,
                  std::vector<double> values, std::size_t distinct) {
  constexpr std::size_t kManyColumns = 64, kLeastGroup = 3;
  constexpr double kTimesFurther = 3;
  if (index != 0 && index + 1 != numeric.size()) return false;
  if (numeric.size() > kManyColumns) {
    const auto inward = [&](std::size_t steps) {
      return numbers_in(layout, numeric[index == 0 ? steps : index - steps]);
    };
    if (distance_between(values, inward(1)) >
        kTimesFurther * distance_between(inward(1), inward(2)))
      return true;
  }
  const std::size_t groups = std::unique(values.begin(), values.end()) - values.begin();
  return groups == distinct && kLeastGroup * groups <= values.size();
}

bool is_plainly_label(const Layout& layout, const std::vector<Column>& numeric, std::size_t index,
                      bool by_heading_only) {
  const Column& column = numeric[index];
  const std::vector<double> values = numbers_in(layout, column);
  if (!std::ranges::all_of(values, [](double v) { return v == std::floor(v); })) return false;
  const std::size_t distinct = std::set(values.begin(), values.end()).size();
  if (has_label_heading(column, 2 * distinct <= values.size())) return true;
  const bool is_unnamed = column.name == "Column " + std::to_string(column.position + 1) ||
                          column.name == std::to_string(column.position);
  return !by_heading_only && is_unnamed && distinct > 1 &&
         stands_apart(layout, numeric, index, values, distinct);
}

/// A heading in any case, or else a number or a range such as 2-5.
std::vector<Column> columns_called(const Layout& layout, const std::string& wanted) {
  const std::string folded = folded_in_place(composed(trimmed(wanted)));
  auto found = std::ranges::find(layout.columns, wanted, &Column::name);
  if (found == layout.columns.end()) {
    found = std::ranges::find(layout.columns, folded, [](const Column& column) {
      return folded_in_place(composed(column.name));
    });
  }
  if (found != layout.columns.end()) return {*found};
  const char* end = folded.data() + folded.size();
  int first = 0;
  const char* stop = std::from_chars(folded.data(), end, first).ptr;
  int last = first;
  if (stop != end && *stop == '-') stop = std::from_chars(stop + 1, end, last).ptr;
  std::vector<Column> columns;
  for (const Column& column : layout.columns) {
    if (stop == end && column.position + 1 >= first && column.position < last)
      columns.push_back(column);
  }
  return columns;
}

bool is_among(const Column& column, const std::vector<Column>& columns) {
  return std::ranges::find(columns, column.position, &Column::position) != columns.end();
}

/// Each of `wanted` is one column, or else several between commas.
void add_columns(const Layout& layout, const std::vector<std::string>& wanted,
                 const std::string& name, std::vector<Column>& columns) {
  for (const std::string& text : wanted) {
    const std::vector<Column> found = columns_called(layout, text);
    for (const Column& column : found) {
      if (!is_among(column, columns)) columns.push_back(column);
    }
    if (!found.empty()) continue;
    std::vector<std::string> names;
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
      add_columns(layout, {text.substr(0, comma), text.substr(comma + 1)}, name, columns);
      continue;
    }
    for (const Column& column : layout.columns) names.push_back(column.name);
    throw Error(ErrorKind::BadOption, name, Message::tr("It has no column “{0}”.").with(text),
                Message::tr("Give a number from 1, or one of: {0}.").with(listed(names)));
  }
}

}  // namespace

void choose_columns(Layout& layout, const TableOptions& options, const std::string& name) {
  add_columns(layout, options.labels, name, layout.labels);
  add_columns(layout, options.columns, name, layout.measurements);
  std::erase_if(layout.measurements,
                [&](const Column& column) { return is_among(column, layout.labels); });
  std::vector<Column> numeric;
  for (const Column& column : layout.columns) {
    if (is_among(column, layout.labels) || is_among(column, layout.measurements)) continue;
    (column.is_numeric ? numeric : layout.labels).push_back(column);
  }
  for (std::size_t i = 0; i < numeric.size(); ++i) {
    const bool is_label =
        numeric.size() > 1 && is_plainly_label(layout, numeric, i, !options.labels.empty());
    if (is_label) layout.labels.push_back(numeric[i]);
    if (!options.columns.empty()) continue;
    if (is_label) {
      layout.notes.push_back(Message::tr("Column “{0}” is taken as a label, not as a measurement. "
                                         "To analyse it, name it with --columns.")
                                 .with(numeric[i].name));
    } else {
      layout.measurements.push_back(numeric[i]);
    }
  }
  if (!layout.measurements.empty()) return;
  throw Error(
      ErrorKind::Unsupported, name, Message::tr("It has no column of numbers."),
      Message::tr(
          "Separate the cells with commas, semicolons or tabs, and keep units in the header."));
}

}  // namespace eigenface::spreadsheet
