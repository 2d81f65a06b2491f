#include "core/base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace eigenface {

Message::Message(std::string verbatim) : text_(std::move(verbatim)) {}

Message Message::tr(const char* pattern) {
  Message message(pattern);
  message.is_pattern_ = true;
  return message;
}

Message Message::wrap(double value) { return Message(fmt::format("{:g}", value)); }

std::string Message::text(const Translator& translate) const {
  if (!is_pattern_) return text_;
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Message& value : values_) values.push_back(value.text(translate));
  return fmt::vformat(translate ? translate(text_) : text_, values);
}

}  // namespace eigenface
