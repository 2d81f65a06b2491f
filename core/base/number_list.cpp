#include "core/base/number_list.h"

#include <cstdint>
#include <string>

#include "core/base/error.h"
#include "core/base/text.h"

namespace eigenface {
namespace {

constexpr std::size_t kLongestNumberList = 10'000;

/// Takes a number, and the spaces around it, off the front of the text.
std::optional<int> take_whole(std::string_view& text) {
  text = trimmed(text);
  int number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc()) return {};
  text = trimmed(text.substr(end - text.data()));
  return number;
}

bool take_sign(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

}  // namespace

std::vector<int> parse_numbers(std::string_view text, int least) {
  const auto refusal = [&] {
    return Error(ErrorKind::BadOption,
                 Message::tr("\"{0}\" is not a list of whole numbers from {1} up.")
                     .with(std::string(text), least),
                 Message::tr("Write it like 3,50,170 or 1-16, or 10-100:10 for steps of ten."));
  };
  std::vector<int> numbers;
  std::string_view rest = text;
  do {
    const std::optional<int> first = take_whole(rest);
    const std::optional<int> last = take_sign(rest, '-') ? take_whole(rest) : first;
    const std::optional<int> step = last != first && take_sign(rest, ':') ? take_whole(rest) : 1;
    if (!first || !last || !step || *first < least || *last < *first || *step < 1) throw refusal();
    for (std::int64_t number = *first; number <= *last; number += *step) {
      if (numbers.size() == kLongestNumberList) {
        throw Error(ErrorKind::BadOption,
                    Message::tr("A list holds at most {0} numbers.").with(kLongestNumberList));
      }
      numbers.push_back(static_cast<int>(number));
    }
  } while (take_sign(rest, ','));
  if (!rest.empty()) throw refusal();
  return numbers;
}

}  // namespace eigenface
