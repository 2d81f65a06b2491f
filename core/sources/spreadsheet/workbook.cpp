#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/sources/packed/archive_reader.h"
#include "core/sources/spreadsheet/number.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/spreadsheet/xml.h"

namespace eigenface::spreadsheet {
namespace {

/// The whole number at the start of `text`; 0 if there is none.
int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// "AB12" is in column 28.
int column_of(std::string_view reference) {
  int column = 0;
  for (const char letter : reference.substr(0, 3)) {
    if (letter >= 'A' && letter <= 'Z') column = 26 * column + letter - 'A' + 1;
  }
  return column;
}

/// "B7" is in row 7.
int row_of(std::string_view reference) {
  return leading_number(
      reference.substr(std::min(reference.find_first_of("123456789"), reference.size())));
}

/// Whether a number format has a part of a date or a time, outside its quoted and bracketed text.
bool shows_a_time(std::string_view format) {
  for (std::size_t i = 0; i < format.size(); ++i) {
    const char c = format[i];
    if (std::string_view("ymdhsYMDHS").find(c) != std::string_view::npos) return true;
    if (c == '\\' || c == '_' || c == '*') ++i;
    if (c == '"' || c == '[') i = std::min(format.find(c == '"' ? '"' : ']', i + 1), format.size());
  }
  return false;
}

/// A workbook keeps a date or a time as a number of days, which must not pass for a measurement.
std::string time_of(std::string_view number, std::chrono::sys_days epoch) {
  using namespace std::chrono;
  constexpr double kLastDay = 2'958'465;
  const double count = std::clamp(read_number(number).with_point.value_or(0), 0.0, kLastDay);
  const seconds since{std::llround(count * 86'400)};
  const year_month_day date{epoch + floor<days>(since)};
  const hh_mm_ss time{since % days{1}};
  const std::string day =
      fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
  std::string hour = fmt::format("{:02}:{:02}:{:02}", time.hours().count(), time.minutes().count(),
                                 time.seconds().count());
  if (count < 1) return hour;
  return time.to_duration().count() == 0 ? day : day + ' ' + hour;
}

bool is_cover(const std::vector<Row>& rows) {
  constexpr std::size_t kMostLines = 5;
  return rows.size() <= kMostLines && std::ranges::all_of(rows, [](const Row& row) {
           return row.filled() == 1 && !row.is_typed.back();
         });
}

class WorkbookReader {
 public:
  WorkbookReader(std::string path, std::int64_t limit) : path_(std::move(path)), limit_(limit) {}

  Text read() {
    const std::string book = links_of("")["officeDocument"];
    std::map<std::string, std::string> links = links_of(book);
    const std::vector<std::string> sheets = read_book(book);
    if (sheets.empty()) {
      throw Error(ErrorKind::Unsupported, path_,
                  Message::tr("It is a workbook or a zip, not text."),
                  Message::tr("Save it from a spreadsheet as “CSV UTF-8” or as .xlsx."));
    }
    read_strings(links["sharedStrings"]);
    read_time_styles(links["styles"]);
    for (const std::string& sheet : sheets) {
      // A cover of a few lines of text gives way to a sheet with more.
      if (!is_cover(rows_)) break;
      std::vector<Row> cover = std::exchange(rows_, {});
      read_sheet(links[sheet]);
      if (!cover.empty() && is_cover(rows_)) rows_ = std::move(cover);
    }
    if (rows_.empty()) return {};
    return {.lines = {}, .sheet = std::make_shared<const std::vector<Row>>(std::move(rows_))};
  }

 private:
  /// A part that is not there is passed over.
  void visit(const std::string& part, const XmlOpen& open, const XmlClose& close = {}) const {
    constexpr std::int64_t kXmlForEachByte = 8;
    packed::ArchiveReader zip(path_);
    while (const std::optional<packed::Member> member = zip.next()) {
      if (ascii_lower_case(member->name) != ascii_lower_case(part)) continue;
      const std::int64_t most = std::min(kXmlForEachByte * limit_, limits::kPixelTableBytes);
      if (visit_xml(zip.read_whole(*member, most), open, close)) return;
      throw Error(ErrorKind::Damaged, path_, Message::tr("The workbook is damaged."),
                  Message::tr("Copy or download it again."));
    }
  }

  /// The parts to which a part leads, each under its link's id and under its kind.
  std::map<std::string, std::string> links_of(const std::filesystem::path& part) const {
    std::map<std::string, std::string> parts;
    const std::filesystem::path folder = part.parent_path();
    visit((folder / "_rels" / part.filename()).generic_string() + ".rels",
          [&](const XmlElement& link) {
            const std::string_view kind = link["Type"];
            parts[std::string(link["Id"])] = parts[std::string(kind.substr(kind.rfind('/') + 1))] =
                (folder / link["Target"]).lexically_normal().relative_path().generic_string();
          });
    return parts;
  }

  /// Gives the ids of the visible sheets.
  std::vector<std::string> read_book(const std::string& part) {
    using namespace std::chrono;
    constexpr std::size_t kMostSheets = 16;
    std::vector<std::string> sheets;
    visit(part, [&](const XmlElement& element) {
      if (element["date1904"] == "1" || element["date1904"] == "true") epoch_ = 1904y / January / 1;
      if (element.name != "sheet" || element["state"].ends_with("idden")) return;
      if (sheets.size() < kMostSheets) sheets.emplace_back(element["id"]);
    });
    return sheets;
  }

  void read_strings(const std::string& part) {
    bool is_pronunciation = false;
    const auto open = [&](const XmlElement& element) {
      if (element.name == "si") strings_.emplace_back();
      if (element.name == "rPh") is_pronunciation = true;
    };
    const auto close = [&](std::string_view name, const std::string& text) {
      if (name == "rPh") is_pronunciation = false;
      if (name == "t" && !is_pronunciation && !strings_.empty()) strings_.back() += text;
    };
    visit(part, open, close);
  }

  void read_time_styles(const std::string& part) {
    std::map<int, bool> own_formats;
    int style = -1;  // Counts from the start of the cells' own styles.
    visit(part, [&](const XmlElement& element) {
      const int id = leading_number(element["numFmtId"]);
      if (element.name == "numFmt") own_formats[id] = shows_a_time(element["formatCode"]);
      if (element.name == "cellXfs") style = 0;
      if (element.name != "xf" || style < 0) return;
      const bool is_built_in = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                               (id >= 45 && id <= 58 && id != 48 && id != 49);
      if (own_formats.contains(id) ? own_formats[id] : is_built_in) time_styles_.insert(style);
      ++style;
    });
  }

  void read_sheet(const std::string& sheet) {
    int row = 0, column = 0, style = 0;
    std::string type, value;
    const auto open = [&](const XmlElement& element) {
      if (element.name == "row") {
        constexpr int kLastRow = 1 << 20;
        row = std::min(std::max(row + 1, leading_number(element["r"])), kLastRow);
        column = 0;
      } else if (element.name == "c") {
        column = std::max(column + 1, column_of(element["r"]));
        style = leading_number(element["s"]);
        type = element["t"];
        value.clear();
      } else if (element.name == "mergeCell") {
        fill_down(element["ref"]);
      }
    };
    const auto close = [&](std::string_view name, const std::string& text) {
      if (name == "v" || name == "t") value += text;
      if (name == "c" && !value.empty()) add_cell(row, std::max(column, 1), value, type, style);
    };
    visit(sheet, open, close);
  }

  void add_cell(int line, int column, std::string value, const std::string& type, int style) {
    const bool is_number = type.empty() || type == "n";
    if (type == "s") {
      const auto index = static_cast<std::size_t>(leading_number(value));
      value = index < strings_.size() ? strings_[index] : "";
    }
    if (type == "b") value = value == "0" ? "FALSE" : "TRUE";
    if (is_number && time_styles_.contains(style)) value = time_of(value, epoch_);
    if (trimmed(value).empty()) return;
    if (rows_.empty() || rows_.back().line != line) rows_.push_back({line, {}});
    put(rows_.back(), column, std::string(trimmed(value)), is_number);
  }

  /// Cells that are merged downwards all say what the top one does.
  void fill_down(std::string_view range) {
    const int column = column_of(range.substr(0, range.find(':')));
    const auto top = std::ranges::lower_bound(rows_, row_of(range), {}, &Row::line);
    if (column < 1 || top == rows_.end() || top->line != row_of(range) ||
        top->cell(column - 1).empty())
      return;
    const int last = row_of(range.substr(range.find(':') + 1));
    for (auto row = top + 1; row != rows_.end() && row->line <= last; ++row)
      put(*row, column, top->cells[column - 1], top->is_typed[column - 1]);
  }

  void put(Row& row, int column, std::string cell, bool is_number) {
    check_cell_count(cells_ += std::max(1, column - row.width()), path_);
    check_text_bytes(bytes_ += cell.size(), limit_, path_);
    row.cells.resize(std::max(column, row.width()));
    row.is_typed.resize(row.cells.size());
    row.cells[column - 1] = std::move(cell);
    row.is_typed[column - 1] = is_number;
  }

  std::string path_;
  std::int64_t limit_;
  std::chrono::sys_days epoch_ = std::chrono::year{1899} / 12 / 30;
  std::vector<std::string> strings_;
  std::set<int> time_styles_;
  std::vector<Row> rows_;
  std::int64_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Text read_workbook(const std::string& path, std::int64_t limit) {
  return WorkbookReader(path, limit).read();
}

}  // namespace eigenface::spreadsheet
