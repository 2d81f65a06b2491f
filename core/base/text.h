#pragma once

#include <string>
#include <string_view>

namespace eigenface {

/// Orders runs of digits by their value: `s2` before `s10`.
bool natural_less(std::string_view a, std::string_view b);

/// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

/// Any user's text as one harmless part of a path: `../x` becomes `___x`.
std::string safe_file_name(std::string_view text);

}  // namespace eigenface
