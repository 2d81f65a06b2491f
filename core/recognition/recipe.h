#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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
  std::optional<int> fisher_axes{};   ///< Asks for plain LDA, on this many axes.
  std::optional<bool> second_look{};  ///< Only `auto` asks for it.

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

/// Every value of `Preset`, `Crop`, `Light`, `Method` or `Distance`, with the word that the
/// command line, JSON and the project file use for it.
template <typename Choice>
const std::vector<std::pair<std::string, Choice>>& choices();

template <typename Choice>
std::string name_of(Choice choice);

/// Throws `Error` (BadOption) with the allowed words.
template <typename Choice>
Choice parse_choice(std::string_view name);

/// The command-line flags that ask for these options, such as "--preset photos --mirror".
std::string to_flags(const RecipeOptions& options);

/// Options that ask for exactly this recipe.
RecipeOptions to_options(const Recipe& recipe);

/// The `saved` options of a project, changed by those `given` as flags. Naming a preset starts
/// afresh; `names_preset` tells `--preset textbook` from no preset at all.
RecipeOptions overridden(RecipeOptions saved, const RecipeOptions& given, bool names_preset);

}  // namespace eigenface
#pragma GCC visibility pop
