#include "core/sources/spreadsheet/rows.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sources/unicode.h"

namespace eigenface::spreadsheet {
namespace {

/// Gathers what libcsv finds. It is fed a line at a time, so that each row knows its line.
class Splitter {
 public:
  Splitter(std::string_view text, char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, limits::kMebibyte);
    for (; !text.empty(); ++line_) {
      const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
      if (csv_parse(&parser_, text.data(), length, end_cell, end_row, this) < length)
        throw std::bad_alloc();
      text.remove_prefix(length);
    }
  }
  ~Splitter() { csv_free(&parser_); }

  std::vector<Row>& rows() { return rows_; }
  /// The line of the row that a quotation mark keeps open to the end of the text; 0 if none does.
  int unclosed_line() const { return row_.line < line_ ? row_.line : 0; }

 private:
  static void end_cell(void* text, std::size_t length, void* self) {
    static_cast<Splitter*>(self)->row_.cells.emplace_back(
        trimmed({static_cast<const char*>(text), length}));
  }

  static void end_row(int, void* self) {
    auto& splitter = *static_cast<Splitter*>(self);
    Row row = std::exchange(splitter.row_, {splitter.line_ + 1, {}});
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) splitter.rows_.push_back(std::move(row));
  }

  csv_parser parser_{};
  int line_ = 1;
  Row row_{1, {}};
  std::vector<Row> rows_;
};

/// Every line ends in "\n", the last one too, and spaces that only look different are plain.
std::string plain_text(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0", kByteOrderMark = "\uFEFF";
  std::string plain;
  plain.reserve(text.size() + 1);
  while (!text.empty()) {
    if (text.starts_with("\r\n") || text.starts_with(kNoBreakSpace)) {
      plain += text[0] == '\r' ? '\n' : ' ';
      text.remove_prefix(2);
    } else if (text.starts_with(kByteOrderMark)) {
      text.remove_prefix(kByteOrderMark.size());
    } else {
      plain += text[0] == '\r' ? '\n' : text[0];
      text.remove_prefix(1);
    }
  }
  plain += '\n';
  return plain;
}

void check_text_bytes(std::uintmax_t bytes, const std::string& name) {
  if (bytes <= limits::kTableBytes) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("The file is larger than {0} MiB, the limit for a list or a table.")
                  .with(limits::kTableBytes / limits::kMebibyte));
}

std::string checked_text(std::string_view bytes, const std::string& name) {
  const Message remedy = Message::tr("Save it from a spreadsheet as “CSV UTF-8”.");
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(ErrorKind::Unsupported, name, Message::tr("It is a workbook or a zip, not text."),
                remedy);
  }
  std::string text = plain_text(to_utf8(bytes));
  const std::size_t fault = std::min(text.find('\0'), text.find(kReplacementCharacter));
  if (fault == std::string::npos) return text;
  const auto line = std::ranges::count(std::string_view{text}.substr(0, fault), '\n') + 1;
  throw Error(ErrorKind::Unsupported, name,
              Message::tr("Line {0} is not text in the UTF-8 encoding.").with(line), remedy);
}

/// The most rows that `separator` splits into one and the same number of cells.
int agreeing_rows(std::string_view sample, char separator) {
  Splitter splitter(sample, separator);
  std::map<int, int> rows_by_width;
  int most = 0;
  for (const Row& row : splitter.rows()) {
    if (row.width() > 1) most = std::max(most, ++rows_by_width[row.width()]);
  }
  // Rows with nothing after their separator still show which one it is.
  return most > 0 ? most : -static_cast<int>(sample.find(separator) == std::string_view::npos);
}

/// What Excel's first line `sep=;` names.
std::optional<char> declared_separator(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 5 || ascii_lower_case(text.substr(0, 4)) != "sep=") return std::nullopt;
  const bool is_usable = text[4] == '\t' || (text[4] >= ' ' && text[4] <= '~' && text[4] != '"');
  return is_usable ? std::optional(text[4]) : std::nullopt;
}

char find_separator(std::string_view bytes) {
  constexpr std::size_t kSampleBytes = 256 * 1024;
  const std::string sample = plain_text(to_utf8(bytes.substr(0, kSampleBytes)));
  if (const std::optional<char> declared = declared_separator(sample)) return *declared;
  // The first wins a tie: commas also stand inside numbers and names.
  constexpr std::string_view kSeparators = "\t;,|";
  return *std::ranges::max_element(
      kSeparators, {}, [&](char separator) { return agreeing_rows(sample, separator); });
}

void check_width(std::int64_t columns, const std::string& name) {
  if (columns <= limits::kTableColumns) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("It has more than {0} columns, the limit.").with(limits::kTableColumns));
}

void check_cell_count(std::string_view bytes, char separator, const std::string& name) {
  const std::int64_t separators = std::ranges::count(bytes, separator);
  const std::int64_t lines = count_lines(bytes);
  check_width(separators / (lines + 1), name);
  if (separators + lines <= limits::kTableCells) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("It has more than {0} cells, the limit.").with(limits::kTableCells));
}

}  // namespace

const std::string& Row::cell(int column) const {
  static const std::string blank;
  return column < width() ? cells[column] : blank;
}

int Row::filled() const { return width() - static_cast<int>(std::ranges::count(cells, "")); }

std::int64_t count_lines(std::string_view bytes) {
  return std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r'));
}

Rows parse_rows(std::string_view bytes, const std::string& name) {
  check_text_bytes(bytes.size(), name);
  const char separator = find_separator(bytes);
  check_cell_count(bytes, separator, name);
  std::string text = checked_text(bytes, name);
  if (declared_separator(text))
    text.erase(0, text.find('\n'));  // The other lines keep their numbers.
  Splitter splitter(text, separator);
  if (const int line = splitter.unclosed_line()) {
    throw Error(ErrorKind::Damaged, name,
                Message::tr("Line {0} opens a quotation mark that is never closed.").with(line),
                Message::tr("Close it, and write a quotation mark within a cell twice."));
  }
  if (splitter.rows().empty())
    throw Error(ErrorKind::Damaged, name, Message::tr("The file is empty."));
  for (const Row& row : splitter.rows()) check_width(row.width(), name);
  return {std::move(splitter.rows()), separator};
}

std::string read_rows_file(const std::filesystem::path& path) {
  std::error_code reported_by_read_file;
  const std::uintmax_t size = std::filesystem::file_size(path, reported_by_read_file);
  if (!reported_by_read_file) check_text_bytes(size, path);
  return read_file(path);
}

}  // namespace eigenface::spreadsheet
