#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
class Option;
}  // namespace CLI

namespace eigenface {

/// Adds an option whose text goes to `read`. An `Error` from it becomes a `CLI::ValidationError`.
CLI::Option* add_value_option(CLI::App& app, const std::string& name, const std::string& form,
                              const std::string& help,
                              std::function<void(const std::string& text)> read);

// CLI11 itself would take `010` for eight and `nan` for a number. These throw `Error` (BadOption).

int parse_count(const std::string& text, int least, int most = std::numeric_limits<int>::max());
std::uint64_t parse_seed(const std::string& text);
/// A finite number that is not negative, with a decimal point.
double parse_decimal(const std::string& text);

}  // namespace eigenface
