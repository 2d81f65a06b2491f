#include "app/arguments/value_option.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/base/error.h"

namespace eigenface {
namespace {

template <typename Number>
std::optional<Number> whole_text_as(const std::string& text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, number);
  if (failure != std::errc{} || stop != end) return std::nullopt;
  return number;
}

[[noreturn]] void refuse_value(const std::string& text, const std::string& wanted) {
  throw Error(ErrorKind::BadOption, Message("\"" + text + "\" is not " + wanted + "."));
}

}  // namespace

CLI::Option* add_value_option(CLI::App& app, const std::string& name, const std::string& form,
                              const std::string& help,
                              std::function<void(const std::string& text)> read) {
  const auto read_or_refuse = [name, read = std::move(read)](const std::string& text) {
    try {
      read(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return app.add_option_function<std::string>(name, read_or_refuse, help)->type_name(form);
}

int parse_count(const std::string& text, int least, int most) {
  const std::optional<int> count = whole_text_as<int>(text);
  if (!count || *count < least || *count > most) {
    refuse_value(text,
                 "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *count;
}

std::uint64_t parse_seed(const std::string& text) {
  const std::optional<std::uint64_t> seed = whole_text_as<std::uint64_t>(text);
  if (!seed) refuse_value(text, "a whole number from 0 up");
  return *seed;
}

double parse_decimal(const std::string& text) {
  const std::optional<double> number = whole_text_as<double>(text);
  if (!number || !std::isfinite(*number) || *number < 0) {
    refuse_value(text, "a number from 0 up with a decimal point, such as 0.95");
  }
  return *number;
}

}  // namespace eigenface
