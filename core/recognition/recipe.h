#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/images/image.h"
#include "core/images/light.h"
#include "core/images/planes.h"

#pragma GCC visibility push(default)
namespace eigenface {

enum class Preset { Textbook, Photos, Lighting, Auto };
enum class Crop { None, Face };
enum class Features { Pixels, Patches };
enum class Method { Eigenfaces, Fisherfaces };
enum class Distance { Euclidean, Manhattan, Cosine, Mahalanobis, WhitenedCosine };

/// What the user asked for: a preset and any overrides.
struct RecipeOptions {
  Preset preset = Preset::Textbook;
  std::optional<int> components{};  ///< Principal components, not counting the dropped ones.
  std::optional<double> variance{};
  std::optional<Size> size{};
  std::optional<Crop> crop{};
  std::optional<Light> light{};
  std::optional<bool> standardize{};
  std::optional<bool> mirror{};
  std::optional<int> drop{};
  std::optional<Method> method{};
  std::optional<Distance> distance{};
  std::optional<double> false_accept{};
  std::optional<Features> features{};
  std::optional<std::string> classifier{};
  std::optional<bool> color{};
  std::optional<int> fisher_axes{};  ///< Asks for plain LDA, on this many axes.
  std::optional<bool> second_look{};

  bool operator==(const RecipeOptions&) const = default;
};

/// What was used, with nothing left open. Every probe goes through the same steps.
struct Recipe {
  Size size;
  Crop crop = Crop::None;
  Light light = Light::None;
  bool standardize = false;
  bool mirror = false;
  int drop = 0;        ///< Leading components that matching ignores. Reconstruction keeps them.
  int components = 0;  ///< k: those that matching uses, after the dropped ones.
  Method method = Method::Eigenfaces;
  Distance distance = Distance::Euclidean;
  double false_accept = 0.02;
  Features features = Features::Pixels;  ///< What matching compares. The basis is always of pixels.
  std::string classifier = "nearest";    ///< As `--classifier` takes it, such as "vote:3".
  bool color = false;                    ///< Faces keep red, green and blue.
  /// Above 0, Fisherfaces are plain LDA, and faces are matched on only this many axes.
  int fisher_axes = 0;
  /// Patches that leave a whole picture unnamed also try its face aligned.
  bool second_look = false;

  /// How many components span the face space.
  int span() const { return drop + components; }
  int planes() const { return color ? kColourPlanes : 1; }
  /// D: how many values a prepared face has.
  std::int64_t dimensions() const { return size.area() * planes(); }
  bool operator==(const Recipe&) const = default;
};

/// Throws `Error` (BadOption) with the allowed range.
void validate(const RecipeOptions& options);

/// Calls `visit` with the name of each step, and that field of each `Recipe` or `RecipeOptions`.
/// The flags that are printed, the JSON and the project file all follow from this list.
void for_each_step(const auto& visit, auto&... recipes) {
  visit("components", recipes.components...);
  visit("size", recipes.size...);
  visit("crop", recipes.crop...);
  visit("color", recipes.color...);
  visit("light", recipes.light...);
  visit("standardize", recipes.standardize...);
  visit("mirror", recipes.mirror...);
  visit("drop", recipes.drop...);
  visit("features", recipes.features...);
  visit("second_look", recipes.second_look...);
  visit("method", recipes.method...);
  visit("fisher_axes", recipes.fisher_axes...);
  visit("distance", recipes.distance...);
  visit("classifier", recipes.classifier...);
  visit("false_accept", recipes.false_accept...);
}

/// The words that a user may give for something, each with its meaning.
template <typename Meaning>
using Choices = std::vector<std::pair<std::string, Meaning>>;

// For the command line, JSON and the project file. The argument only tells which are meant.
Choices<Preset> choices_like(Preset any);
Choices<Crop> choices_like(Crop any);
Choices<Light> choices_like(Light any);
Choices<Features> choices_like(Features any);
Choices<Method> choices_like(Method any);
Choices<Distance> choices_like(Distance any);

template <typename Choice>
const Choices<Choice>& choices() {
  static const Choices<Choice> all = choices_like(Choice{});
  return all;
}

/// Throws `Error` (BadOption).
[[noreturn]] void refuse_word(std::string_view word, const std::vector<std::string>& allowed);

template <typename Meaning>
Meaning meaning_of(std::string_view word, const Choices<Meaning>& among) {
  std::vector<std::string> allowed;
  for (const auto& [known, meaning] : among) {
    if (known == word) return meaning;
    allowed.push_back(known);
  }
  refuse_word(word, allowed);
}

template <typename Choice>
Choice parse_choice(std::string_view word) {
  return meaning_of(word, choices<Choice>());
}

template <typename Choice>
std::string name_of(Choice choice, const Choices<Choice>& among = choices<Choice>()) {
  return std::ranges::find(among, choice, &Choices<Choice>::value_type::second)->first;
}

/// A choice or a size as its word. Any other value is written as it is.
template <typename Value>
auto as_written(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return name_of(value);
  } else if constexpr (std::is_same_v<Value, Size>) {
    return to_string(value);
  } else {
    return value;
  }
}

/// The command-line flags that ask for these options, such as "--preset photos --mirror".
std::string to_flags(const RecipeOptions& options);

/// Options that ask for exactly this recipe.
RecipeOptions to_options(const Recipe& recipe);

/// The `saved` options of a project, changed by those `given` as flags. Naming a preset starts
/// afresh; `names_preset` tells `--preset textbook` from no preset at all.
RecipeOptions overridden(RecipeOptions saved, const RecipeOptions& given, bool names_preset);

}  // namespace eigenface
#pragma GCC visibility pop
