#include "core/sources/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <new>

namespace eigenface {

std::string to_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto length = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), length, &mark, &status);
  const icu::UnicodeString text =
      encoding ? icu::UnicodeString(bytes.data() + mark, length - mark, encoding)
               : icu::UnicodeString::fromUTF8(bytes);
  std::string utf8;
  return text.toUTF8String(utf8);
}

std::string composed(std::string_view utf8) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString text = icu::Normalizer2::getNFCInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(utf8), status);
  if (U_FAILURE(status)) throw std::bad_alloc();
  std::string result;
  return text.toUTF8String(result);
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

}  // namespace eigenface
