#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace eigenface {

/// The number, if the text is one and nothing else.
template <typename Number>
std::optional<Number> as_number(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, number);
  return failure == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

/// Reads whole numbers and ranges, in the order given: "3,50,170", "1-16", or "10-100:10" in steps
/// of ten. Throws `Error` (BadOption) for any below `least`, and for more than 10,000 of them.
std::vector<int> parse_numbers(std::string_view text, int least);

}  // namespace eigenface
