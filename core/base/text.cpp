#include "core/base/text.h"

#include <algorithm>

namespace eigenface {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool starts_with_digit(std::string_view text) { return text[0] >= '0' && text[0] <= '9'; }

/// Takes the leading number off `text`, and returns it without its leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view number = text.substr(0, text.find_first_not_of(kDigits));
  text.remove_prefix(number.size());
  number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
  return number;
}

}  // namespace

bool natural_less(std::string_view a, std::string_view b) {
  const bool tie_break = a < b;
  while (!a.empty() && !b.empty()) {
    if (starts_with_digit(a) && starts_with_digit(b)) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? tie_break : a.empty();
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string safe_file_name(std::string_view text) {
  constexpr std::string_view kSpecial = "/\\.:*?\"<>|";
  constexpr std::size_t kLongest = 120;
  std::size_t length = std::min(text.size(), kLongest);
  // Never cut inside a UTF-8 character.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  std::string name(text.substr(0, length));
  for (char& c : name) {
    if (static_cast<unsigned char>(c) < ' ' || kSpecial.find(c) != std::string_view::npos) c = '_';
  }
  return name.empty() ? "_" : name;
}

}  // namespace eigenface
