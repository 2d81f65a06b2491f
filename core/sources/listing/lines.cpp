#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/sources/listing/list_paths.h"
#include "core/sources/listing/listing.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/words.h"

namespace eigenface::listing {
namespace {

using spreadsheet::Row;

/// Caffe and others write "path label" or "label path", with a space between.
std::vector<Row> split_at_space(std::vector<Row> rows, bool at_first) {
  for (Row& row : rows) {
    const std::string line = row.cells[0];
    const std::size_t space = at_first ? line.find(' ') : line.rfind(' ');
    if (space == std::string::npos) continue;
    row.cells = {std::string(trimmed(line.substr(0, space))),
                 std::string(trimmed(line.substr(space + 1)))};
  }
  return rows;
}

/// Judged by a row in the middle, clear of titles and footnotes.
Error no_files(const std::vector<Row>& rows, const std::filesystem::path& list) {
  const Row& row = rows[rows.size() / 2];
  const auto path = std::ranges::find_if(row.cells, looks_like_path);
  if (std::ranges::count_if(row.cells, spreadsheet::is_number) > 1) {
    return {ErrorKind::Unsupported, list,
            Message::tr("It is a table of numbers, not a list of pictures."),
            Message::tr("Analyse it with “eigenface pca”, or on the Learn page.")};
  }
  if (path == row.cells.end()) {
    return {ErrorKind::Unsupported, list, Message::tr("It is text, but not a list of pictures."),
            Message::tr("Write one “path;label” on each line.")};
  }
  return {
      ErrorKind::NotFound, list,
      Message::tr("Its files are not found: line {0} leads to {1}.")
          .with(row.line, (list.parent_path() / *path).string()),
      Message::tr("Write one “path;label” on each line, with the path absolute or starting from "
                  "the list's folder.")};
}

/// Splits the rows at a space, if that finds their files better.
ListPaths locate_files(std::vector<Row>& rows, const std::filesystem::path& list) {
  std::optional<ListPaths> found = find_paths(rows, list);
  const std::vector<Row> lines = spreadsheet::has_one_column(rows) ? rows : std::vector<Row>{};
  for (const bool at_first : {false, true}) {
    if (lines.empty() || (found && !found->are_moved())) break;
    std::vector<Row> spaced = split_at_space(lines, at_first);
    const std::optional<ListPaths> other = find_paths(spaced, list);
    if (!other || (found && other->are_moved())) continue;
    found = other;
    rows = std::move(spaced);
  }
  if (!found) throw no_files(rows, list);
  return *found;
}

/// Whether a row whose file is missing is an entry all the same, going by one whose file is there.
bool is_like(const Row& row, const Row& entry, int path_column) {
  const std::string& path = row.cell(path_column);
  const auto ending = [](const std::filesystem::path& file) { return file.extension(); };
  if (!ending(path).empty() && ending(path) == ending(entry.cell(path_column))) return true;
  if (row.filled() != entry.filled()) return false;
  const int other = path_column == 0 ? 1 : 0;
  return looks_like_path(path) ||
         (!row.cell(other).empty() && row.cell(other) == entry.cell(other));
}

/// Removes titles, comments and the header, which it returns. A missing file is none of those.
Row take_header(std::vector<Row>& rows, const ListPaths& paths) {
  const auto exists = [&](const Row& row) { return paths.finds(row); };
  const auto found = std::ranges::find_if(rows, exists);
  const auto is_comment = [&](const Row& row) {
    return row.cell(0).starts_with('#') && !exists(row);
  };
  const auto first = std::ranges::find_if(rows, [&](const Row& row) {
    return &row == &*found || (!is_comment(row) && is_like(row, *found, paths.column));
  });
  Row header = first == rows.begin() ? Row{} : first[-1];
  rows.erase(rows.begin(), first);
  std::erase_if(rows, [&](const Row& row) { return is_comment(row) || row.cells == header.cells; });
  return header;
}

/// One that says "train" or "test" on each line.
std::optional<int> find_part_column(const std::vector<Row>& rows, int path_column) {
  for (int c = 0; c < rows[0].width() && rows[0].filled() > 2; ++c) {
    std::vector<std::string> cells;
    for (const Row& row : rows) cells.push_back(row.cell(c));
    if (c != path_column && marks_parts(cells)) return c;
  }
  return std::nullopt;
}

/// A reading for each column that holds anything and is not `taken`. A number that is `wanted`
/// becomes its column's name.
std::vector<Reading> readings_of_columns(const std::vector<Row>& rows, const Row& header,
                                         const std::set<int>& taken, std::string& wanted) {
  // "Name" comes last, since it is as often the picture's.
  constexpr std::string_view kHeadings[] = {"person",   "label", "subject", "class",
                                            "identity", "姓名",  "name"};
  constexpr std::size_t kMostColumns = 64;
  std::map<int, int> first_lines;
  for (const Row& row : rows) {
    for (int c = 0; c < row.width(); ++c) {
      if (!taken.contains(c) && !row.cells[c].empty()) first_lines.emplace(c, row.line);
    }
  }
  std::vector<Reading> readings;
  for (const auto& [c, line] : first_lines) {
    const std::string number = std::to_string(c + 1);
    const std::string& name = header.cell(c).empty() ? number : header.cell(c);
    if (wanted == number) wanted = name;
    if (readings.size() >= kMostColumns && wanted != name) continue;
    if (wanted.empty() && !readings.empty() && c >= std::max(header.width(), rows[0].width())) {
      throw NeedsChoice(
          "labels",
          {ErrorKind::Unsupported,
           Message::tr("Line {0} has more than a path and a label, so the label is unclear.")
               .with(line),
           Message::tr("Put quotes around a name that holds the separator.")});
    }
    Reading& reading = readings.emplace_back(Reading{name, Message::tr("Column “{0}”").with(name)});
    for (const Row& row : rows) reading.people.push_back(spreadsheet::label_in(row.cell(c)));
  }
  const auto rank = [&](const Reading& column) {
    return std::ranges::find(kHeadings, ascii_lower_case(column.value));
  };
  for (Reading& reading : readings)
    reading.fits = rank(reading) == rank(*std::ranges::min_element(readings, {}, rank));
  return readings;
}

void note_repeats(const std::vector<Entry>& entries, std::vector<Message>& notes) {
  std::set<std::string_view> names;
  for (const Entry& entry : entries) {
    if (names.insert(entry.name).second) continue;
    notes.push_back(
        Message::tr("Line {0} names {1} again; it counts each time.").with(entry.line, entry.name));
    return;
  }
}

}  // namespace

std::vector<Entry> list_lines(const spreadsheet::Text& text, const std::filesystem::path& list,
                              const SourceOptions& options, Questions& questions,
                              std::vector<Message>& notes) {
  check_entry_count(std::ranges::count(text.lines, '\n'), list.string());
  std::vector<Row> rows = spreadsheet::parse_rows(text, list.string());
  check_entry_count(rows.size(), list.string());
  const ListPaths paths = locate_files(rows, list);
  const Row header = take_header(rows, paths);
  const std::optional<int> parts = find_part_column(rows, paths.column);

  std::optional<Reading> labels;
  if (!overrides_people(options)) {
    std::string wanted = options.labels;
    const std::vector<Reading> readings =
        readings_of_columns(rows, header, {paths.column, parts.value_or(-1)}, wanted);
    labels = settle("labels", wanted, readings, options, questions);
    if (readings.size() > 1 && wanted.empty()) notes.push_back(gives_people(*labels));
    if (!labels) notes.push_back(Message::tr("The list gives no labels."));
  }

  std::vector<Entry> entries;
  for (const Row& row : rows) {
    const std::string& written = row.cell(paths.column);
    Entry entry = written.empty() ? Entry{.name = list.filename().string(),
                                          .fault = Message::tr("It names no file.")}
                                  : Entry{paths.name_of(written), paths.file_of(written)};
    if (labels) entry.person = labels->people[entries.size()];
    entry.line = row.line;
    entry.held_out = parts && part_named(row.cell(*parts)) == Part::Test;
    entries.push_back(std::move(entry));
  }
  if (paths.are_moved()) {
    const std::string& written = std::ranges::find_if(rows, [&](const Row& row) {
                                   return paths.finds(row);
                                 })->cell(paths.column);
    questions.guessed = true;
    notes.push_back(
        Message::tr("The files are not where the list says, but were found beside it: {0} is read "
                    "from {1}.")
            .with(written, paths.name_of(written)));
  }
  note_repeats(entries, notes);
  return entries;
}

}  // namespace eigenface::listing
