#pragma once

// What the names of folders, arrays and columns say about their contents.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace eigenface {

/// In lower case, divided at punctuation and capitals: `trainX_2` gives train, x and 2.
std::vector<std::string> words_of(std::string_view name);

bool is_one_of(std::string_view word, std::span<const std::string_view> words);

/// Such as `gnd`, `y_train` or `olivetti_target`.
bool is_label_name(std::string_view name);

enum class Part { None, Training, Test };

/// Such as `TrainDatabase` or `X_test`. Faces for validation count as a test.
Part part_named(std::string_view name);

/// Whether each text names a part, and both parts occur.
bool marks_parts(std::span<const std::string> texts);

/// "a, b, c", cut short after a dozen.
std::string listed(std::span<const std::string> names);

}  // namespace eigenface
