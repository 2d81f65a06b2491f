#pragma once

// From the bytes of a list or a table to text whose cells can be split.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace eigenface::spreadsheet {

struct Text {
  std::string lines;  ///< UTF-8. Every line ends in "\n".
  /// The tab, semicolon, comma or bar that the rows agree on, or what a first line such as `sep=;`
  /// names.
  char separator = ',';
};

/// Throws an `Error` that carries `name`, the line and the cause.
Text decode_text(std::string_view bytes, const std::string& name, const std::string& encoding = {});

/// A text file, or the first sheet of an Excel workbook, of at most `limit` bytes.
Text read_text(const std::filesystem::path& path, const std::string& encoding, std::int64_t limit);

/// Enough of the same to tell what kind of table it is, with bad bytes overlooked.
Text read_start_of_text(const std::filesystem::path& path, const std::string& encoding);

/// Throws `Error` past the limit.
void check_text_bytes(std::uintmax_t bytes, std::int64_t limit, const std::string& name);

}  // namespace eigenface::spreadsheet
