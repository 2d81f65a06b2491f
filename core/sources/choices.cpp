#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_list.h"
#include "core/sources/source.h"

namespace eigenface {
namespace {

std::optional<Size> size_in(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(parse_size(text));
}

int count_in(const std::string& text) {
  const int count = as_number<int>(text).value_or(0);
  if (text.empty() || (count >= 1 && count <= limits::kSourceEntries)) return count;
  throw Error(
      ErrorKind::BadOption,
      Message::tr("“{0}” is not a whole number from 1 to {1}.").with(text, limits::kSourceEntries));
}

}  // namespace

std::map<std::string, std::string> to_choices(const SourceOptions& options) {
  std::map<std::string, std::string> choices{
      {"variable", options.variable},
      {"labels", options.labels},
      {"image-size", options.image_size ? to_string(*options.image_size) : ""},
      {"transpose", options.transpose ? "yes" : ""},
      {"grid", options.grid ? to_string(*options.grid) : ""},
      {"person", options.person},
      {"per-person", options.per_person > 0 ? std::to_string(options.per_person) : ""},
      {"encoding", options.encoding}};
  std::erase_if(choices, [](const auto& choice) { return choice.second.empty(); });
  return choices;
}

SourceOptions with_choices(SourceOptions options,
                           const std::map<std::string, std::string>& choices) {
  for (const auto& [name, text] : choices) {
    if (name == "variable") options.variable = text;
    if (name == "labels") options.labels = text;
    if (name == "image-size") options.image_size = size_in(text);
    if (name == "transpose") options.transpose = !text.empty();
    if (name == "grid") options.grid = size_in(text);
    if (name == "person") options.person = text;
    if (name == "per-person") options.per_person = count_in(text);
    if (name == "encoding") options.encoding = text;
  }
  return options;
}

}  // namespace eigenface
