#pragma once

// What an experiment can vary.

#include <string>
#include <string_view>
#include <vector>

#include "core/evaluation/protocol.h"
#include "core/recognition/recipe.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// How the faces are changed before a test. Zero leaves them as they are.
struct Conditions {
  int people = 0;     ///< Only the first so many.
  int training = 0;   ///< Under `held-out`, only the first so many training images of each person.
  int non_faces = 0;  ///< So many other pictures join, and the question becomes "face or not?".
  int noise = 0;      ///< The deviation, in grey levels, of Gaussian noise on the test images.

  auto operator<=>(const Conditions&) const = default;
};

/// All that decides one score.
struct Experiment {
  RecipeOptions options;
  Protocol protocol;
  Conditions conditions{};
};

struct Setting {
  std::string word;
  Message label;
  std::string usual;  ///< A list of values to start from.
  /// The values that a list such as "10-40:10" stands for.
  std::vector<std::string> (*expand)(std::string_view list);
  void (*apply)(Experiment& experiment, const std::string& value);
  bool is_number = false;
  bool needs_weights = false;  ///< Patches would ignore it.
  std::string rival{};         ///< A setting that decides the same thing.
};

/// In the order in which they apply. A new setting is one entry here.
const std::vector<Setting>& settings();

/// A recipe's methods, and "lda": plain LDA, on its Fisher axes or else on all that there are.
Choices<Method> swept_methods();

/// Throws `Error` (BadOption) with the words that there are.
const Setting& setting_named(std::string_view word);

/// One setting and the values that it takes in turn.
struct SweepAxis {
  std::string setting;
  std::vector<std::string> values;

  bool operator==(const SweepAxis&) const = default;
};

/// The value of a setting that `is_number`; 0 for any other text.
double number_in(const std::string& value);

/// Reads "neighbors=1,3,5" or "protocol=first:1-9,loo". Throws `Error` (BadOption).
SweepAxis parse_axis(std::string_view text);

}  // namespace eigenface
#pragma GCC visibility pop
