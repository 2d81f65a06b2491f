#pragma once

#include <string>
#include <string_view>

namespace eigenface {

/// Stands, in the results below, where the bytes were not valid text.
inline constexpr std::string_view kReplacementCharacter = "\uFFFD";

/// The text of a file in the encoding that its byte-order mark names, or else in `encoding`, or
/// else in UTF-8. Throws `Error` for a name that is unknown.
std::string to_utf8(std::string_view bytes, const std::string& encoding = {});

/// With accents joined to their letters, so that "Zoë" from macOS equals "Zoë" from a keyboard.
std::string composed(std::string_view utf8);

/// With every letter in one case, and as many bytes as before, so that positions carry over.
std::string folded_in_place(std::string_view utf8);

/// For comparing words such as "N/A" and ".BAK" whatever their case.
std::string ascii_lower_case(std::string_view text);

}  // namespace eigenface
