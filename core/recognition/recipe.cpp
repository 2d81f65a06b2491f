#include "core/recognition/recipe.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/recognition/pixels/classifiers/distances.h"
#include "core/recognition/pixels/classifiers/kinds.h"

namespace eigenface {

Choices<Preset> choices_like(Preset /*any*/) {
  using enum Preset;
  return {{"textbook", Textbook}, {"photos", Photos}, {"lighting", Lighting}, {"auto", Auto}};
}

Choices<Crop> choices_like(Crop /*any*/) { return {{"none", Crop::None}, {"face", Crop::Face}}; }

Choices<Light> choices_like(Light /*any*/) {
  return {{"none", Light::None}, {"equalize", Light::Equalize}, {"tan-triggs", Light::TanTriggs}};
}

Choices<Features> choices_like(Features /*any*/) {
  return {{"pixels", Features::Pixels}, {"patches", Features::Patches}};
}

Choices<Method> choices_like(Method /*any*/) {
  return {{"eigenfaces", Method::Eigenfaces}, {"fisherfaces", Method::Fisherfaces}};
}

Choices<Distance> choices_like(Distance /*any*/) {
  Choices<Distance> all;
  for (const DistanceKind& kind : distance_kinds()) all.emplace_back(kind.word, kind.distance);
  return all;
}

void refuse_word(std::string_view word, const std::vector<std::string>& allowed) {
  throw Error(ErrorKind::BadOption,
              Message::tr("\"{0}\" is not one of {1}.")
                  .with(std::string(word), fmt::to_string(fmt::join(allowed, ", "))));
}

void validate(const RecipeOptions& options) {
  require_option(
      !options.components || !options.variance,
      Message::tr("Give either the number of components or the share of variance, not both."));
  require_option(options.components.value_or(1) >= 1,
                 Message::tr("The number of components must be at least 1."));
  const double variance = options.variance.value_or(1);
  require_option(variance > 0 && variance <= 1,
                 Message::tr("The share of variance must be above 0 and at most 1, such as 0.95."));
  require_option(options.drop.value_or(0) >= 0,
                 Message::tr("The number of dropped components cannot be negative."));
  require_option(options.fisher_axes.value_or(1) >= 1,
                 Message::tr("The number of Fisher axes must be at least 1."));
  require_option(
      !options.fisher_axes || options.method != Method::Eigenfaces,
      Message::tr("Only Fisherfaces have Fisher axes, so the method cannot be eigenfaces."));
  const double false_accept = options.false_accept.value_or(0.5);
  require_option(false_accept < 1 && false_accept > 0,
                 Message::tr("The false-accept rate must lie between 0 and 1, such as 0.02."));
  if (options.classifier) parse_classifier(*options.classifier);
  if (options.size) parse_size(to_string(*options.size));
}

std::string to_flags(const RecipeOptions& options) {
  std::string flags = "--preset " + name_of(options.preset);
  const auto add = [&]<typename Value>(std::string flag, const std::optional<Value>& value) {
    std::ranges::replace(flag, '_', '-');
    if constexpr (std::is_same_v<Value, bool>) {
      if (value) flags += (*value ? " --" : " --no-") + flag;
    } else if (value) {
      flags += fmt::format(" --{} {}", flag, as_written(*value));
    }
  };
  add("variance", options.variance);
  for_each_step(add, options);
  return flags;
}

RecipeOptions to_options(const Recipe& recipe) {
  RecipeOptions options;
  for_each_step([](auto /*name*/, auto& asked, auto used) { asked = used; }, options, recipe);
  options.components = std::max(1, recipe.components);
  if (recipe.fisher_axes == 0) options.fisher_axes.reset();
  return options;
}

RecipeOptions overridden(RecipeOptions saved, const RecipeOptions& given, bool names_preset) {
  if (names_preset || given.preset != Preset::Textbook) return given;
  if (given.components || given.variance) {
    saved.components.reset();
    saved.variance = given.variance;
  }
  if (given.method) saved.fisher_axes.reset();
  if (given.fisher_axes) saved.method.reset();
  const auto take = [](auto /*name*/, auto& old, auto flag) { old = flag ? flag : old; };
  for_each_step(take, saved, given);
  return saved;
}

}  // namespace eigenface
