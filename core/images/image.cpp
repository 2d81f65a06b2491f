#include "core/images/image.h"

#include <charconv>

#include "core/base/error.h"

namespace eigenface {
namespace {

constexpr int kLongestSide = 4096;

/// 0 unless the text is a whole number.
int parse_side(std::string_view text) {
  int side = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, side).ptr == end ? side : 0;
}

}  // namespace

std::string to_string(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross != std::string_view::npos) {
    const Size size{parse_side(text.substr(0, cross)), parse_side(text.substr(cross + 1))};
    const auto allowed = [](int side) { return side >= 1 && side <= kLongestSide; };
    if (allowed(size.width) && allowed(size.height)) return size;
  }
  throw Error(
      ErrorKind::BadOption, Message::tr("\"{0}\" is not a size.").with(std::string(text)),
      Message::tr("Give a width and a height from 1 to {0}, as in 92x112.").with(kLongestSide));
}

}  // namespace eigenface
