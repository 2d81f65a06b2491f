#include "core/project/image_names.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "core/base/text.h"
#include "core/base/unicode.h"

namespace eigenface {
namespace {

/// Whether these two neighbouring characters are of one word: "s|1" and "e|B" are not.
bool is_one_word(unsigned char left, unsigned char right) {
  return (std::isdigit(left) && std::isdigit(right)) ||
         (std::isalpha(left) && std::islower(right)) || (std::isupper(left) && std::isupper(right));
}

/// The same for "Person One", "person_one" and "PERSON-ONE".
std::string plain_spelling(std::string_view text) {
  std::string plain = folded_in_place(text);
  std::ranges::replace_if(
      plain, [](char c) { return c == '_' || c == '-'; }, ' ');
  return plain;
}

/// Where the name ends if it begins at `at`, or `npos`. Its words may be joined or set apart, as in
/// "AnnLee" and "ann.lee", but numbers that are joined make another number.
std::size_t end_of_name(const std::string& plain_path, std::size_t at, const std::string& name,
                        const std::string& plain_name) {
  const auto is_digit = [](unsigned char c) { return std::isdigit(c) != 0; };
  for (std::size_t i = 0; i < plain_name.size(); ++i) {
    if (i > 0 && plain_name[i] == ' ' && i + 1 < name.size() &&
        !(is_digit(name[i - 1]) && is_digit(name[i + 1])))
      continue;
    const bool begins_word = i > 0 && !is_one_word(name[i - 1], name[i]);
    while (begins_word && plain_path[at] != plain_name[i] &&
           (plain_path[at] == ' ' || plain_path[at] == '.'))
      ++at;
    if (at == plain_path.size() || plain_path[at++] != plain_name[i]) return std::string::npos;
  }
  return at;
}

}  // namespace

std::string with_name_replaced(std::string path, const std::string& name,
                               const std::string& replacement) {
  constexpr std::size_t kLongestCount = 3;
  if (name.size() <= kLongestCount && name.find_first_not_of("0123456789") == std::string::npos)
    return path;
  const std::string wanted = plain_spelling(name);
  for (std::size_t at = 0; (at = plain_spelling(path).find(wanted[0], at)) != std::string::npos;) {
    const std::size_t end = end_of_name(plain_spelling(path), at, name, wanted);
    const bool is_name = end != std::string::npos && !is_one_word(path[end - 1], path[end]) &&
                         (at == 0 || !is_one_word(path[at - 1], path[at]));
    if (is_name) path.replace(at, end - at, replacement);
    at += is_name ? replacement.size() : 1;
  }
  return path;
}

bool mentions(const std::string& path, const std::string& name) {
  return with_name_replaced(path, name, "_") != path;
}

std::string renamed_path(const std::string& path, const std::string& from, const std::string& to) {
  const std::string word = safe_file_name(to);
  const std::filesystem::path file = path;
  const std::filesystem::path folder = file.parent_path();
  if (from.empty() || (folder.filename() != from && folder.filename() != safe_file_name(from)))
    return with_name_replaced(path, from, word);
  return (folder.parent_path() / word / with_name_replaced(file.filename().string(), from, word))
      .generic_string();
}

std::set<std::string> names_in(const FaceSet& faces) {
  std::set<std::string> names;
  for (const FaceImage& image : faces.images) names.insert(image.name);
  return names;
}

std::string claim_path(const std::string& path, std::set<std::string>& taken) {
  const std::string extension = std::filesystem::path(path).extension().string();
  const std::string stem = path.substr(0, path.size() - extension.size());
  std::string free = path;
  for (int copy = 2; !taken.insert(free).second; ++copy)
    free = stem + " (" + std::to_string(copy) + ")" + extension;
  return free;
}

}  // namespace eigenface
