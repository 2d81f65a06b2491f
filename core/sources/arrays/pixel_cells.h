#pragma once

// The cells of a table of pixels.

#include <optional>
#include <string_view>
#include <vector>

#include "core/sources/spreadsheet/splitter.h"

namespace eigenface::arrays {

/// No pixel is in the thousands, so "1,000" has a decimal comma.
std::optional<float> pixel_in(std::string_view cell);

/// Appends the pixels of a cell such as "47 47 65" or "[47, 47, 65]", and says whether it is one.
bool append_packed(std::string_view cell, std::vector<float>& pixels);
/// How many it would append; 0 for any other cell.
int count_packed(std::string_view cell);

int count_numbers(std::string_view cell);
int count_numbers(const spreadsheet::Splitter& row);

}  // namespace eigenface::arrays
