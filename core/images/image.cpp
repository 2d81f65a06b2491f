#include "core/images/image.h"

#include "core/base/error.h"
#include "core/base/number_list.h"

namespace eigenface {

std::string to_string(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Size parse_size(std::string_view text) {
  constexpr int kLongestSide = 4096;
  const std::size_t cross = text.find_first_of("xX");
  if (cross != std::string_view::npos) {
    const Size size{as_number<int>(text.substr(0, cross)).value_or(0),
                    as_number<int>(text.substr(cross + 1)).value_or(0)};
    const auto allowed = [](int side) { return side >= 1 && side <= kLongestSide; };
    if (allowed(size.width) && allowed(size.height)) return size;
  }
  throw Error(
      ErrorKind::BadOption, Message::tr("\"{0}\" is not a size.").with(std::string(text)),
      Message::tr("Give a width and a height from 1 to {0}, as in 92x112.").with(kLongestSide));
}

}  // namespace eigenface
