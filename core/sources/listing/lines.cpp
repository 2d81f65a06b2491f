#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/base/error.h"
#include "core/images/codec.h"
#include "core/sources/listing/listing.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/unicode.h"

namespace eigenface::listing {
namespace {

using spreadsheet::Row;

bool looks_like_path(const std::string& cell) {
  return cell.find_first_of("./\\") != std::string::npos &&
         !spreadsheet::read_number(cell).is_number();
}

/// A spreadsheet may show the label 12 as "12.0".
std::string person_in_cell(const std::string& cell) {
  const std::size_t mark = std::min(cell.find_first_not_of("0123456789"), cell.size());
  const std::string rest = cell.substr(mark);
  const bool is_whole =
      mark > 0 && (rest == ".0" || rest == ".00" || rest == ",0" || rest == ",00");
  return is_whole ? cell.substr(0, mark) : composed(cell);
}

class ListReader {
 public:
  ListReader(std::string_view bytes, const std::filesystem::path& list)
      : list_(list), rows_(spreadsheet::parse_rows(bytes, list).rows) {}

  Listing read() {
    path_column_ = find_path_column();
    const Row header = take_header();
    Listing listing;
    const std::optional<int> label_column = find_label_column(header, listing.notes);
    for (const Row& row : rows_) {
      const std::string& name = row.cell(path_column_);
      Entry entry = name.empty()
                        ? unusable(list_.filename(), Message::tr("It names no file."))
                        : Entry{name, [path = located(name).string()] { return read_image(path); }};
      entry.person = label_column ? person_in_cell(row.cell(*label_column)) : "";
      entry.line = row.line;
      listing.entries.push_back(std::move(entry));
    }
    note_repeats(listing);
    return listing;
  }

 private:
  static bool is_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
  }

  /// A backslash is Windows' slash, unless a file really has one in its name.
  std::filesystem::path located(std::string written) const {
    if (written.find('\\') != std::string::npos && !is_file(list_.parent_path() / written)) {
      std::ranges::replace(written, '\\', '/');
    }
    return list_.parent_path() / written;
  }

  bool names_file(const Row& row, int column) const { return is_file(located(row.cell(column))); }

  /// The column that names the most files, in a sample of the rows.
  int find_path_column() const {
    constexpr int kSampledRows = 500, kSampledColumns = 20;
    std::map<int, int> files;
    for (std::size_t r = 0; r < rows_.size(); r += rows_.size() / kSampledRows + 1) {
      for (int c = 0; c < std::min(rows_[r].width(), kSampledColumns); ++c) {
        if (names_file(rows_[r], c)) ++files[c];
      }
    }
    if (files.empty()) throw no_files();
    return std::ranges::max_element(files, {}, [](const auto& column) { return column.second; })
        ->first;
  }

  /// Judged by a row in the middle, clear of titles and footnotes.
  Error no_files() const {
    const Row& row = rows_[rows_.size() / 2];
    const auto numbers = std::ranges::count_if(row.cells, [](const std::string& cell) {
      return spreadsheet::read_number(cell).is_number();
    });
    const auto path = std::ranges::find_if(row.cells, looks_like_path);
    if (numbers > 1) {
      return {ErrorKind::Unsupported, list_,
              Message::tr("It is a table of numbers, not a list of pictures."),
              Message::tr("Analyse it with “eigenface pca”, or on the Learn page.")};
    }
    if (path == row.cells.end()) {
      return {ErrorKind::Unsupported, list_, Message::tr("It is text, but not a list of pictures."),
              Message::tr("Write one “path;label” on each line.")};
    }
    return {
        ErrorKind::NotFound, list_,
        Message::tr("Its files are not found: line {0} leads to {1}.")
            .with(row.line, located(*path).string()),
        Message::tr("Write one “path;label” on each line, with the path absolute or starting from "
                    "the list's folder.")};
  }

  /// Whether a row whose file is missing is an entry all the same, going by one whose file is
  /// there.
  bool is_like(const Row& row, const Row& entry) const {
    const std::string& path = row.cell(path_column_);
    const auto ending = [](const std::filesystem::path& file) { return file.extension(); };
    if (!ending(path).empty() && ending(path) == ending(entry.cell(path_column_))) return true;
    if (row.filled() != entry.filled()) return false;
    const int other = path_column_ == 0 ? 1 : 0;
    return looks_like_path(path) ||
           (!row.cell(other).empty() && row.cell(other) == entry.cell(other));
  }

  /// Removes titles, comments and the header, which it returns. A missing file is none of those.
  Row take_header() {
    const auto exists = [&](const Row& row) { return names_file(row, path_column_); };
    const auto found = std::ranges::find_if(rows_, exists);
    const auto is_comment = [&](const Row& row) {
      return row.cell(0).starts_with('#') && !exists(row);
    };
    const auto first = std::ranges::find_if(rows_, [&](const Row& row) {
      return &row == &*found || (!is_comment(row) && is_like(row, *found));
    });
    Row header = first == rows_.begin() ? Row{} : first[-1];
    rows_.erase(rows_.begin(), first);
    std::erase_if(rows_,
                  [&](const Row& row) { return is_comment(row) || row.cells == header.cells; });
    return header;
  }

  std::optional<int> find_label_column(const Row& header, std::vector<Message>& notes) const {
    std::map<int, int> first_lines;  // Of each other column that holds anything.
    for (const Row& row : rows_) {
      for (int c = 0; c < row.width(); ++c) {
        if (c != path_column_ && !row.cells[c].empty()) first_lines.emplace(c, row.line);
      }
    }
    if (first_lines.empty()) return std::nullopt;
    const auto [last_column, its_line] = *first_lines.rbegin();
    if (first_lines.size() == 1) return last_column;
    // "Name" comes last, since it is as often the picture's.
    for (const char* heading :
         {"person", "label", "subject", "class", "identity", "姓名", "name"}) {
      for (const auto& [column, line] : first_lines) {
        if (ascii_lower_case(header.cell(column)) != heading || last_column >= header.width())
          continue;
        notes.push_back(Message::tr("Column “{0}” gives the people.").with(header.cell(column)));
        return column;
      }
    }
    throw Error(
        ErrorKind::Unsupported, list_,
        Message::tr("Line {0} has more than a path and a label, so the label is unclear.")
            .with(its_line),
        Message::tr("Put quotes around a name that holds the separator, or give every column a "
                    "heading and call one “label”."));
  }

  static void note_repeats(Listing& listing) {
    std::set<std::string_view> names;
    for (const Entry& entry : listing.entries) {
      if (names.insert(entry.name).second) continue;
      listing.notes.push_back(Message::tr("Line {0} names {1} again; it counts each time.")
                                  .with(entry.line, entry.name));
      return;
    }
  }

  std::filesystem::path list_;
  std::vector<Row> rows_;
  int path_column_ = 0;
};

}  // namespace

Listing list_lines(std::string_view bytes, const std::filesystem::path& list) {
  check_entry_count(spreadsheet::count_lines(bytes), list);
  return ListReader(bytes, list).read();
}

}  // namespace eigenface::listing
