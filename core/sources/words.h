#pragma once

// What the names of folders, arrays and columns say about their contents.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace eigenface {

/// In lower case, divided at punctuation and capitals: `trainX_2` gives train, x and 2.
std::vector<std::string> words_of(std::string_view name);

/// The pieces between any of the `gaps`, but for the empty ones.
std::vector<std::string> split_at(std::string_view text, std::string_view gaps);

inline constexpr std::string_view kDigits = "0123456789";

/// The least lossy first.
inline constexpr std::string_view kPictureEndings[] = {"pgm",  "ppm",  "pnm",  "png", "bmp",
                                                       "tif",  "tiff", "tga",  "gif", "pbm",
                                                       "webp", "avif", "heic", "jpg", "jpeg"};

inline bool has_digit(std::string_view text) {
  return text.find_first_of(kDigits) != std::string_view::npos;
}

inline bool is_whole_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == std::string_view::npos;
}

bool is_one_of(std::string_view word, std::span<const std::string_view> words);

/// Such as `gnd`, `y_train` or `olivetti_target`.
bool is_label_name(std::string_view name);

/// Made of words such as `faces`, `unclassified` or `TrainDatabase`, and so nobody's name.
bool is_role(std::string_view name);

/// In lower case: `subject`, of `Subject_01`. Empty if there is no number.
std::string word_before_number(std::string_view name);

/// Such as `Set2` or `session_1`.
bool is_occasion(std::string_view name);

enum class Part { None, Training, Test };

/// Such as `TrainDatabase` or `X_test`. Faces for validation count as a test.
Part part_named(std::string_view name);

/// Whether each text names a part, and both parts occur.
bool marks_parts(std::span<const std::string> texts);

/// "a, b, c", cut short after a dozen.
std::string listed(std::span<const std::string> names);

std::size_t distinct(std::span<const std::string> texts);

/// Whether two ways to name some faces put the same ones together.
bool group_alike(std::span<const std::string> a, std::span<const std::string> b);

}  // namespace eigenface
