#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace eigenface::cli {

/// With control characters spelled out, so that a name cannot steer the terminal or forge a line.
std::string printable(std::string_view text);

using Rows = std::vector<std::vector<std::string>>;

/// Printable cells in aligned columns. An empty row is a blank line.
std::string tabulate(const Rows& rows);

/// Such as "a, b, c, ...".
std::string first_few(const std::vector<std::string>& items, std::size_t most);

/// 0.895 as "89.5%".
std::string percent(double fraction);

/// To five significant digits, but large numbers in full.
std::string rounded(double value);

}  // namespace eigenface::cli
