#pragma once

#include <string_view>
#include <vector>

namespace eigenface {

/// Reads whole numbers and ranges, in the order given: "3,50,170", "1-16", or "10-100:10" in steps
/// of ten. Throws `Error` (BadOption) for any below `least`, and for more than 10,000 of them.
std::vector<int> parse_numbers(std::string_view text, int least);

}  // namespace eigenface
