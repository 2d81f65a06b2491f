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
  std::vector<std::string> columns;  ///< Names of the numeric columns.
  Matrix<double> values;
  std::vector<std::string> label_columns;        ///< Names of the text columns.
  std::vector<std::vector<std::string>> labels;  ///< For each row of `values`, its text cells.
  int incomplete_rows = 0;                       ///< Left out because a number was missing.
  std::vector<Message> notes;
};

/// Throws an `Error` that carries `name`, the line and the cause.
Table parse_table(std::string_view bytes, const std::string& name);
Table read_table(const std::filesystem::path& path);

}  // namespace eigenface
#pragma GCC visibility pop
