#include "app/arguments/parser.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/base/error.h"
#include "core/base/number_list.h"

namespace eigenface {
namespace {

/// CLI11 2.6 and later would otherwise reflow the examples as prose.
void keep_footer_lines(auto& formatter) {
  if constexpr (requires { formatter.enable_footer_formatting(false); })
    formatter.enable_footer_formatting(false);
}

[[noreturn]] void refuse_value(const std::string& text, const std::string& wanted) {
  throw Error(ErrorKind::BadOption, Message("\"" + text + "\" is not " + wanted + "."));
}

}  // namespace

Parser::Parser(const std::string& name, const std::string& summary, std::vector<std::string> words)
    : CLI::App(summary, name), words_(std::move(words)) {
  keep_footer_lines(*get_formatter());
}

CLI::Option* Parser::add(const std::string& name, const std::string& form, const std::string& help,
                         const std::function<void(const std::string& text)>& read) {
  const CLI::callback_t read_each = [name, read](const CLI::results_t& texts) {
    try {
      std::ranges::for_each(texts, read);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
    return true;
  };
  return add_option(name, read_each, help)->type_name(form);
}

CLI::Option* Parser::add_list(const std::string& name, const std::string& form,
                              std::vector<std::string>& values, const std::string& help) {
  return add_option(name, values, help)->type_name(form)->allow_extra_args(false);
}

void Parser::parse_words(const std::string& examples) {
  footer(examples);
  // CLI11 takes a file called "[a,b]" for a list of two. An ending that no argument can have
  // prevents that.
  for (std::string& word : words_) {
    if (word.starts_with('[') && word.ends_with(']')) word += '\0';
  }
  for (CLI::Option* option : get_options())
    option->transform([](const std::string& word) { return word.substr(0, word.find('\0')); });
  parse(std::vector(words_.rbegin(), words_.rend()));
}

std::function<int(const std::string&)> count_from(int least, int most) {
  return [least, most](const std::string& text) {
    const std::optional<int> count = as_number<int>(text);
    if (count && *count >= least && *count <= most) return *count;
    refuse_value(text,
                 "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  };
}

std::uint64_t parse_seed(const std::string& text) {
  const std::optional<std::uint64_t> seed = as_number<std::uint64_t>(text);
  if (!seed) refuse_value(text, "a whole number from 0 up");
  return *seed;
}

double parse_decimal(const std::string& text) {
  const std::optional<double> number = as_number<double>(text);
  if (!number || !std::isfinite(*number) || *number < 0) {
    refuse_value(text, "a number from 0 up with a decimal point, such as 0.95");
  }
  return *number;
}

std::string not_empty(const std::string& text) {
  if (text.empty()) throw Error(ErrorKind::BadOption, Message("The value is empty."));
  return text;
}

}  // namespace eigenface
