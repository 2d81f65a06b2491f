#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/message.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// A table of measurements, as a spreadsheet saves it.
struct Table {
  std::vector<std::string> columns;  ///< Names of the measurements.
  Matrix<double> values;
  std::vector<std::string> label_columns;        ///< Names of the labels.
  std::vector<std::vector<std::string>> labels;  ///< For each row of `values`, its labels.
  int incomplete_rows = 0;                       ///< Left out because a number was missing.
  std::vector<Message> notes;
  /// Every column that could be a measurement, chosen or not.
  std::vector<std::string> numeric_columns{};
};

/// A column goes by its heading or its number from 1, several also by a range such as `2-5`.
struct TableOptions {
  /// The measurements. Empty means all columns of numbers but those that are plainly labels.
  std::vector<std::string> columns{};
  /// Labels, whatever they hold. They come first in `Table::label_columns`.
  std::vector<std::string> labels{};
  /// Of a text file that is not Unicode.
  std::string encoding{};
};

/// Throws an `Error` that carries `name`, the line and the cause.
Table parse_table(std::string_view bytes, const std::string& name,
                  const TableOptions& options = {});
/// This also reads the first sheet of an Excel workbook.
Table read_table(const std::filesystem::path& path, const TableOptions& options = {});

}  // namespace eigenface
#pragma GCC visibility pop
