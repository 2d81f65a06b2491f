#include "app/cli/layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace eigenface::cli {

std::string printable(std::string_view text) {
  std::string shown;
  for (const unsigned char byte : text) {
    // In UTF-8 the second block of control characters is C2 80 to C2 9F.
    const bool ends_control = shown.ends_with('\xC2') && byte >= 0x80 && byte < 0xA0;
    if (ends_control) shown.pop_back();
    if (ends_control || byte < ' ' || byte == 0x7F) {
      shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += static_cast<char>(byte);
    }
  }
  return shown;
}

std::string tabulate(const Rows& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A row's last cell is not padded, so a long one does not widen its column.
    for (std::size_t c = 0; c + 1 < row.size(); ++c) {
      widths[c] = std::max(widths[c], printable(row[c]).size());
    }
  }
  std::string table;
  for (const auto& row : rows) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      table += fmt::format("{:<{}}", printable(row[c]), widths[c] + 2);
    }
    table.erase(table.find_last_not_of(' ') + 1);
    table += '\n';
  }
  return table;
}

std::string first_few(const std::vector<std::string>& items, std::size_t most) {
  const std::span shown(items.data(), std::min(items.size(), most));
  return fmt::format("{}{}", fmt::join(shown, ", "), items.size() > most ? ", ..." : "");
}

std::string percent(double fraction) { return fmt::format("{:.1f}%", 100 * fraction); }

std::string rounded(double value) {
  const bool is_large = std::abs(value) >= 1e4 && std::abs(value) < 1e12;
  return is_large ? fmt::format("{:.0f}", value) : fmt::format("{:.5g}", value);
}

}  // namespace eigenface::cli
