#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace eigenface::spreadsheet {

/// What a cell means under each decimal mark. "1,5" has one reading, and "1,234" has two.
struct Readings {
  std::optional<double> with_point;
  std::optional<double> with_comma;

  bool is_number() const { return with_point || with_comma; }
};

/// Takes numbers as spreadsheets show them: "-1.5E+03", "1 234,5", "(12)", "$1,200.00", "15%".
Readings read_number(std::string_view typed);

inline bool is_number(std::string_view cell) { return read_number(cell).is_number(); }

/// A blank, or a mark such as "NA", "?" or "#DIV/0!".
bool is_missing(std::string_view cell);

/// A spreadsheet may show the label 12 as "12.0", and NumPy as "1.200000e+01". A missing one
/// is empty, but Na and Nan are names.
std::string label_in(std::string_view cell);

}  // namespace eigenface::spreadsheet
