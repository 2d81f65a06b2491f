#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace eigenface {

/// A command line, and the options that it may hold. Each value must outlive the parsing.
class Parser : public CLI::App {
 public:
  /// `words` are those after the name.
  Parser(const std::string& name, const std::string& summary, std::vector<std::string> words);

  /// An option whose text goes to `read`. An `Error` from that becomes a `CLI::ValidationError`.
  CLI::Option* add(const std::string& name, const std::string& form, const std::string& help,
                   const std::function<void(const std::string& text)>& read);

  /// An option that sets `value` to what `convert` makes of its text.
  CLI::Option* add(const std::string& name, const std::string& form, auto& value, auto convert,
                   const std::string& help) {
    return add(name, form, help,
               [&value, convert](const std::string& text) { value = convert(text); });
  }

  /// An option that may be repeated.
  CLI::Option* add_list(const std::string& name, const std::string& form,
                        std::vector<std::string>& values, const std::string& help);

  /// Throws `CLI::ParseError` for bad usage, and for a call for help, which ends with `examples`.
  void parse_words(const std::string& examples);

 private:
  std::vector<std::string> words_;
};

/// Such as "none|face", from a list of words and their meanings.
std::string form_of(const auto& choices) {
  std::string form;
  for (const auto& [word, meaning] : choices) form += (form.empty() ? "" : "|") + word;
  return form;
}

// Converters. CLI11 itself would take `010` for eight and `nan` for a number.

[[noreturn]] void refuse_value(const std::string& text, const std::string& wanted);

template <typename T>
auto one_of(const std::vector<std::pair<std::string, T>>& choices) {
  return [choices](const std::string& text) {
    for (const auto& [word, meaning] : choices) {
      if (word == text) return meaning;
    }
    refuse_value(text, "one of " + form_of(choices));
  };
}

std::function<int(const std::string&)> count_from(int least,
                                                  int most = std::numeric_limits<int>::max());
std::uint64_t parse_seed(const std::string& text);
/// A finite number that is not negative, with a decimal point.
double parse_decimal(const std::string& text);
/// Refuses what an unset shell variable gives, so that empty can mean "not given".
std::string not_empty(const std::string& text);

}  // namespace eigenface
