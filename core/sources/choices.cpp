#include <charconv>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/sources/source.h"

namespace eigenface {
namespace {

std::string as_text(const std::string& value) { return value; }
std::string as_text(const std::optional<Size>& size) { return size ? to_string(*size) : ""; }
std::string as_text(int count) { return count > 0 ? std::to_string(count) : ""; }
std::string as_text(bool is_on) { return is_on ? "yes" : ""; }

void assign(std::string& value, const std::string& text) { value = text; }
void assign(bool& is_on, const std::string& text) { is_on = !text.empty(); }

void assign(std::optional<Size>& size, const std::string& text) {
  size = text.empty() ? std::nullopt : std::optional(parse_size(text));
}

void assign(int& count, const std::string& text) {
  count = 0;
  const char* end = text.data() + text.size();
  const bool is_whole = std::from_chars(text.data(), end, count).ptr == end;
  if (text.empty() || (is_whole && count >= 1 && count <= limits::kSourceEntries)) return;
  throw Error(
      ErrorKind::BadOption,
      Message::tr("“{0}” is not a whole number from 1 to {1}.").with(text, limits::kSourceEntries));
}

void for_each_choice(auto& options, const auto& visit) {
  visit("variable", options.variable);
  visit("labels", options.labels);
  visit("image-size", options.image_size);
  visit("transpose", options.transpose);
  visit("grid", options.grid);
  visit("person", options.person);
  visit("per-person", options.per_person);
  visit("encoding", options.encoding);
}

}  // namespace

std::map<std::string, std::string> to_choices(const SourceOptions& options) {
  std::map<std::string, std::string> choices;
  for_each_choice(options, [&](const char* name, const auto& value) {
    if (const std::string text = as_text(value); !text.empty()) choices[name] = text;
  });
  return choices;
}

SourceOptions with_choices(SourceOptions options,
                           const std::map<std::string, std::string>& choices) {
  for_each_choice(options, [&](const char* name, auto& value) {
    if (const auto choice = choices.find(name); choice != choices.end())
      assign(value, choice->second);
  });
  return options;
}

}  // namespace eigenface
