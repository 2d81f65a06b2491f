#include "core/sources/spreadsheet/number.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

#include "core/base/number_list.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

namespace eigenface::spreadsheet {
namespace {

using Marks = std::initializer_list<std::string_view>;

bool take_prefix(std::string_view& text, Marks marks) {
  const auto* mark = std::ranges::find_if(marks, [&](auto one) { return text.starts_with(one); });
  if (mark != marks.end()) text = trimmed(text.substr(mark->size()));
  return mark != marks.end();
}

bool take_suffix(std::string_view& text, Marks marks) {
  const auto* mark = std::ranges::find_if(marks, [&](auto one) { return text.ends_with(one); });
  if (mark != marks.end()) text = trimmed(text.substr(0, text.size() - mark->size()));
  return mark != marks.end();
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// A Chinese keyboard may type "１．５" for "1.5".
std::string narrowed(std::string_view text) {
  constexpr char kWideToPlain = 0x60;
  std::string plain;
  while (!text.empty()) {
    const bool is_wide = text.size() >= 3 && text >= "－" && text < "：" && !text.starts_with("／");
    plain += is_wide ? static_cast<char>(text[2] - kWideToPlain) : text[0];
    text.remove_prefix(is_wide ? 3 : 1);
  }
  return plain;
}

/// Digits with an optional grouping in thousands, fraction and exponent.
std::optional<double> magnitude(std::string_view text, char decimal_mark) {
  std::string plain(take_digits(text));
  const bool may_be_grouped = !plain.empty() && plain.size() <= 3 && plain[0] != '0';
  const Marks group_marks{decimal_mark == '.' ? "," : ".", " ", "'", "’", "\u202F", "\u2009"};
  while (may_be_grouped && take_prefix(text, group_marks)) {
    const std::string_view group = take_digits(text);
    if (group.size() != 3) return std::nullopt;
    plain += group;
  }
  if (text.starts_with(decimal_mark)) {
    text.remove_prefix(1);
    plain.append(".").append(take_digits(text));
  }
  if (!text.empty() && text[0] != 'e' && text[0] != 'E') return std::nullopt;
  return as_number<double>(plain.append(text));
}

}  // namespace

Readings read_number(std::string_view typed) {
  const std::string plain = narrowed(typed);
  std::string_view cell = plain;
  const Marks currencies{"$", "€", "£", "¥", "￥", "₹"};
  const Marks minus_signs{"-", "−", "–"};
  // Two ways to keep a spreadsheet from reformatting a number.
  if (take_prefix(cell, {"=\"", "'"})) take_suffix(cell, {"\""});
  take_prefix(cell, currencies);
  bool negative = take_prefix(cell, minus_signs) || take_suffix(cell, {"-"});
  if (!negative && cell.ends_with(')') && take_prefix(cell, {"("}))
    negative = take_suffix(cell, {")"});
  if (!negative) take_prefix(cell, {"+"});
  take_prefix(cell, currencies);
  take_suffix(cell, currencies);
  const double divisor = (take_suffix(cell, {"%"}) ? 100 : 1) * (negative ? -1 : 1);

  const auto reading = [&](char decimal_mark) {
    std::optional<double> value = magnitude(cell, decimal_mark);
    if (value) *value /= divisor;
    return value;
  };
  return {reading('.'), reading(',')};
}

bool is_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 18> kMarks{
      "",        "na",  "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none",
      "missing", "\\n", "?",   "-",    "--",   "–",    "—",   ".",    ".."};
  const bool is_formula_error =
      cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
  return is_formula_error || std::ranges::find(kMarks, ascii_lower_case(cell)) != kMarks.end();
}

std::string label_in(std::string_view cell) {
  if (is_missing(cell) && cell != "Na" && cell != "Nan") return "";
  const std::string plain = narrowed(cell);
  std::string_view rest = plain;
  const std::string_view digits = take_digits(rest);
  const bool has_zeros = rest == ".0" || rest == ".00" || rest == ",0" || rest == ",00";
  if (!digits.empty() && (has_zeros || rest.empty())) return std::string(digits);
  constexpr double kLargest = 1e15;
  const double number = ascii_lower_case(rest).find("e+0") == std::string_view::npos
                            ? kLargest
                            : magnitude(cell, '.').value_or(kLargest);
  if (number >= kLargest || number != std::floor(number)) return composed(cell);
  return std::to_string(std::llround(number));
}

}  // namespace eigenface::spreadsheet
