#include "core/recognition/recipe.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/recognition/pixels/classifiers/distances.h"
#include "core/recognition/pixels/classifiers/kinds.h"

namespace eigenface {
namespace {

template <typename Choice>
using Names = std::vector<std::pair<std::string, Choice>>;

Names<Preset> names_like(Preset /*any*/) {
  return {{"textbook", Preset::Textbook},
          {"photos", Preset::Photos},
          {"lighting", Preset::Lighting},
          {"auto", Preset::Auto}};
}

Names<Crop> names_like(Crop /*any*/) { return {{"none", Crop::None}, {"face", Crop::Face}}; }

Names<Light> names_like(Light /*any*/) {
  return {{"none", Light::None}, {"equalize", Light::Equalize}, {"tan-triggs", Light::TanTriggs}};
}

Names<Features> names_like(Features /*any*/) {
  return {{"pixels", Features::Pixels}, {"patches", Features::Patches}};
}
Names<Method> names_like(Method /*any*/) {
  return {{"eigenfaces", Method::Eigenfaces}, {"fisherfaces", Method::Fisherfaces}};
}

Names<Distance> names_like(Distance /*any*/) {
  Names<Distance> names;
  for (const DistanceKind& kind : distance_kinds()) names.emplace_back(kind.word, kind.distance);
  return names;
}

void require(bool allowed, const Message& rule) {
  if (!allowed) throw Error(ErrorKind::BadOption, rule);
}

}  // namespace

template <typename Choice>
const Names<Choice>& choices() {
  static const Names<Choice> names = names_like(Choice{});
  return names;
}

template <typename Choice>
std::string name_of(Choice choice) {
  return std::ranges::find(choices<Choice>(), choice, &Names<Choice>::value_type::second)->first;
}

template <typename Choice>
Choice parse_choice(std::string_view name) {
  std::string allowed;
  for (const auto& [word, choice] : choices<Choice>()) {
    if (word == name) return choice;
    allowed += (allowed.empty() ? "" : ", ") + word;
  }
  throw Error(ErrorKind::BadOption,
              Message::tr("\"{0}\" is not one of {1}.").with(std::string(name), allowed));
}

void validate(const RecipeOptions& options) {
  require(!options.components || !options.variance,
          Message::tr("Give either the number of components or the share of variance, not both."));
  require(options.components.value_or(1) >= 1,
          Message::tr("The number of components must be at least 1."));
  const double variance = options.variance.value_or(1);
  require(variance > 0 && variance <= 1,
          Message::tr("The share of variance must be above 0 and at most 1, such as 0.95."));
  require(options.drop.value_or(0) >= 0,
          Message::tr("The number of dropped components cannot be negative."));
  require(options.fisher_axes.value_or(1) >= 1,
          Message::tr("The number of Fisher axes must be at least 1."));
  require(!options.fisher_axes || options.method != Method::Eigenfaces,
          Message::tr("Only Fisherfaces have Fisher axes, so the method cannot be eigenfaces."));
  const double false_accept = options.false_accept.value_or(0.5);
  require(false_accept < 1 && false_accept > 0,
          Message::tr("The false-accept rate must lie between 0 and 1, such as 0.02."));
  if (options.classifier) parse_classifier(*options.classifier);
  if (options.size) parse_size(to_string(*options.size));
}

std::string to_flags(const RecipeOptions& options) {
  std::string flags = "--preset " + name_of(options.preset);
  const auto add = [&](std::string_view flag, const auto& value) {
    flags += fmt::format(" --{} {}", flag, value);
  };
  if (options.components) add("components", *options.components);
  if (options.variance) add("variance", *options.variance);
  if (options.size) add("size", to_string(*options.size));
  if (options.crop) add("crop", name_of(*options.crop));
  if (options.color) flags += *options.color ? " --color" : " --no-color";
  if (options.light) add("light", name_of(*options.light));
  if (options.standardize) flags += *options.standardize ? " --standardize" : " --no-standardize";
  if (options.mirror) flags += *options.mirror ? " --mirror" : " --no-mirror";
  if (options.drop) add("drop", *options.drop);
  if (options.features) add("features", name_of(*options.features));
  if (options.method) add("method", name_of(*options.method));
  if (options.fisher_axes) add("fisher-axes", *options.fisher_axes);
  if (options.distance) add("distance", name_of(*options.distance));
  if (options.classifier) add("classifier", *options.classifier);
  if (options.false_accept) add("false-accept", *options.false_accept);
  return flags;
}

RecipeOptions to_options(const Recipe& recipe) {
  return {.components = std::max(1, recipe.components),
          .size = recipe.size,
          .crop = recipe.crop,
          .light = recipe.light,
          .standardize = recipe.standardize,
          .mirror = recipe.mirror,
          .drop = recipe.drop,
          .method = recipe.method,
          .distance = recipe.distance,
          .false_accept = recipe.false_accept,
          .features = recipe.features,
          .classifier = recipe.classifier,
          .color = recipe.color,
          .fisher_axes = recipe.fisher_axes > 0 ? std::optional(recipe.fisher_axes) : std::nullopt,
          .second_look = recipe.second_look};
}

RecipeOptions overridden(RecipeOptions saved, const RecipeOptions& given, bool names_preset) {
  if (names_preset || given.preset != Preset::Textbook) return given;
  if (given.components || given.variance) {
    saved.components = given.components;
    saved.variance = given.variance;
  }
  if (given.method) saved.fisher_axes.reset();
  if (given.fisher_axes) saved.method.reset();
  const auto take = [&](auto... fields) {
    ((saved.*fields = given.*fields ? given.*fields : saved.*fields), ...);
  };
  take(&RecipeOptions::size, &RecipeOptions::crop, &RecipeOptions::light,
       &RecipeOptions::standardize, &RecipeOptions::mirror, &RecipeOptions::drop,
       &RecipeOptions::method, &RecipeOptions::distance, &RecipeOptions::false_accept,
       &RecipeOptions::features, &RecipeOptions::classifier, &RecipeOptions::color,
       &RecipeOptions::fisher_axes);
  return saved;
}

// An instantiation does not inherit its header's visibility.
#define EIGENFACE_EXPORTED template __attribute__((visibility("default")))
#define EIGENFACE_INSTANTIATE_CHOICE(Choice)                 \
  EIGENFACE_EXPORTED const Names<Choice>& choices<Choice>(); \
  EIGENFACE_EXPORTED std::string name_of(Choice);            \
  EIGENFACE_EXPORTED Choice parse_choice<Choice>(std::string_view)

EIGENFACE_INSTANTIATE_CHOICE(Preset);
EIGENFACE_INSTANTIATE_CHOICE(Crop);
EIGENFACE_INSTANTIATE_CHOICE(Light);
EIGENFACE_INSTANTIATE_CHOICE(Features);
EIGENFACE_INSTANTIATE_CHOICE(Method);
EIGENFACE_INSTANTIATE_CHOICE(Distance);

}  // namespace eigenface
