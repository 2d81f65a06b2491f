#include "core/sources/spreadsheet/text.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/platform/memory_size.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/sources/reading.h"
#include "core/sources/spreadsheet/splitter.h"

namespace eigenface::spreadsheet {
namespace {

/// Among lists and tables, only a workbook is a zip.
bool is_workbook(std::string_view start) { return start.starts_with("PK\3\4"); }

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) return;
  std::string result;
  result.reserve(text.size());
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size())
    result.append(text, done, at - done).append(to);
  text = std::move(result.append(text, done));
}

/// Every line ends in "\n", the last one too. No-break spaces are plain, and byte-order marks go.
std::string plain_text(std::string text) {
  for (const auto& [from, to] :
       {std::pair("\r\n", "\n"), {"\r", "\n"}, {"\u00A0", " "}, {"\uFEFF", ""}})
    replace_all(text, from, to);
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

void check_is_text(std::string_view text, const std::string& name, const std::string& encoding) {
  const std::size_t fault = std::min(text.find('\0'), text.find(kReplacementCharacter));
  if (fault == std::string_view::npos) return;
  const auto line = std::ranges::count(text.substr(0, fault), '\n') + 1;
  throw NeedsChoice(
      "encoding",
      {ErrorKind::Unsupported, name,
       Message::tr("Line {0} is not text in the {1} encoding.")
           .with(line, encoding.empty() ? "UTF-8" : encoding),
       Message::tr("Name its encoding, as with --encoding gbk or --encoding windows-1252, or save "
                   "it from a spreadsheet as “CSV UTF-8”.")});
}

/// The most rows that `separator` splits into one and the same number of cells.
int agreeing_rows(std::string_view sample, char separator) {
  std::map<int, int> rows_by_width;
  int most = 0;
  for (Splitter row(sample, separator); row.next();) {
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

Text with_separator(std::string lines) {
  if (const std::optional<char> declared = declared_separator(lines)) {
    lines.erase(0, lines.find('\n'));  // The other lines keep their numbers.
    return {std::move(lines), *declared};
  }
  constexpr std::size_t kSampleBytes = 256 * 1024;
  const std::string_view sample = std::string_view{lines}.substr(0, kSampleBytes);
  // The first wins a tie: commas also stand inside numbers and names.
  constexpr std::string_view kSeparators = "\t;,|";
  const char separator = *std::ranges::max_element(
      kSeparators, {}, [&](char candidate) { return agreeing_rows(sample, candidate); });
  return {std::move(lines), separator};
}

}  // namespace

void check_text_bytes(std::uintmax_t bytes, std::int64_t limit, const std::string& name) {
  if (std::cmp_less_equal(bytes, limit)) return;
  throw Error(ErrorKind::TooLarge, name,
              Message::tr("The file is larger than {0} MiB, the limit for a list or a table.")
                  .with(limit / limits::kMebibyte));
}

Text decode_text(std::string_view bytes, const std::string& name, const std::string& encoding) {
  if (is_workbook(bytes) || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(ErrorKind::Unsupported, name, Message::tr("It is a workbook or a zip, not text."),
                Message::tr("Save it from a spreadsheet as “CSV UTF-8” or as .xlsx."));
  }
  std::string lines = plain_text(to_utf8(bytes, encoding));
  check_is_text(lines, name, encoding);
  return with_separator(std::move(lines));
}

Text read_text(const std::filesystem::path& path, const std::string& encoding, std::int64_t limit) {
  if (is_workbook(read_signature(path))) return read_workbook(path.string(), limit);
  const std::uintmax_t size = readable_size(path);
  check_text_bytes(size, limit, path.string());
  constexpr double kCopiesWhileDecoding = 5;
  if (!fits_in_memory(kCopiesWhileDecoding * static_cast<double>(size)))
    throw OutOfMemory(path.string());
  return decode_text(read_file(path), path.string(), encoding);
}

Text read_start_of_text(const std::filesystem::path& path, const std::string& encoding) {
  if (is_workbook(read_signature(path)))
    return read_workbook(path.string(), limits::kPixelTableBytes);
  const auto most = std::min<std::int64_t>(readable_size(path), 4 * limits::kMebibyte);
  return with_separator(plain_text(to_utf8(read_signature(path, most), encoding)));
}

}  // namespace eigenface::spreadsheet
