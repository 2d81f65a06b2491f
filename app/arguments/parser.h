#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "core/recognition/recipe.h"

namespace eigenface {

/// Such as "none|face".
template <typename Meaning>
std::string form_of(const Choices<Meaning>& among) {
  std::string form;
  for (const auto& [word, meaning] : among) form += (form.empty() ? "" : "|") + word;
  return form;
}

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

  /// An option that takes one of these words. Its help lists them.
  template <typename Meaning>
  CLI::Option* add_choice(const std::string& name, auto& value, const Choices<Meaning>& among,
                          const std::string& help) {
    return add(name, form_of(among), help,
               [&value, among](const std::string& word) { value = meaning_of(word, among); });
  }

  /// An option that may be repeated.
  CLI::Option* add_list(const std::string& name, const std::string& form,
                        std::vector<std::string>& values, const std::string& help);

  /// Throws `CLI::ParseError` for bad usage, and for a call for help, which ends with `examples`.
  void parse_words(const std::string& examples);

 private:
  std::vector<std::string> words_;
};

// Converters. CLI11 itself would take `010` for eight and `nan` for a number.

std::function<int(const std::string&)> count_from(int least,
                                                  int most = std::numeric_limits<int>::max());
std::uint64_t parse_seed(const std::string& text);
/// A finite number that is not negative, with a decimal point.
double parse_decimal(const std::string& text);
/// Refuses what an unset shell variable gives, so that empty can mean "not given".
std::string not_empty(const std::string& text);

}  // namespace eigenface
