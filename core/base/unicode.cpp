#include "core/base/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <new>

#include "core/base/error.h"

namespace eigenface {

namespace {

/// ICU reports a lack of memory with a string that is marked as bogus.
std::string utf8_of(const icu::UnicodeString& text) {
  if (text.isBogus()) throw std::bad_alloc();
  std::string utf8;
  if (text.toUTF8String(utf8).empty() && !text.isEmpty()) throw std::bad_alloc();
  return utf8;
}

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const auto length = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), length, &mark, &status);
  if (!marked && encoding.empty()) return utf8_of(icu::UnicodeString::fromUTF8(bytes));
  const icu::LocalUConverterPointer converter(
      ucnv_open(marked ? marked : encoding.c_str(), &status));
  if (U_FAILURE(status)) {
    throw Error(ErrorKind::BadOption,
                Message::tr("“{0}” is not the name of an encoding.").with(to_utf8(encoding)),
                Message::tr("Try gbk, big5, shift_jis, euc-kr or windows-1252."));
  }
  return utf8_of({bytes.data() + mark, length - mark, converter.getAlias(), status});
}

std::string composed(std::string_view utf8) {
  UErrorCode status = U_ZERO_ERROR;
  return utf8_of(icu::Normalizer2::getNFCInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(utf8), status));
}

std::string folded_in_place(std::string_view utf8) {
  std::string text(utf8);
  auto* bytes = reinterpret_cast<std::uint8_t*>(text.data());
  for (std::int64_t next = 0; next < std::ssize(text);) {
    std::int64_t at = next;
    UChar32 letter = 0;
    U8_NEXT(bytes, next, std::ssize(text), letter);
    const UChar32 folded = u_foldCase(letter, U_FOLD_CASE_DEFAULT);
    if (letter >= 0 && U8_LENGTH(folded) == next - at) U8_APPEND_UNSAFE(bytes, at, folded);
  }
  return text;
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

}  // namespace eigenface
