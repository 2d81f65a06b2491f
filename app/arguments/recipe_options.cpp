#include "app/arguments/options.h"

#include "core/recognition/pixels/classifiers/kinds.h"

namespace eigenface {

void add_recipe_options(Parser& parser, RecipeOptions& options) {
  const auto add = [&](const char* name, const std::string& form, auto field, auto convert,
                       const char* help) {
    return parser.add(name, form, help, [&options, field, convert](const std::string& text) {
      RecipeOptions alone;
      options.*field = alone.*field = convert(text);
      validate(alone);
    });
  };
  const auto add_switch = [&](const std::string& name, std::optional<bool>& field,
                              const char* help) {
    const auto set = [&field](bool value) { return [&field, value] { field = value; }; };
    parser.add_flag_callback("--" + name, set(true), help)->disable_flag_override();
    parser
        .add_flag_callback("--no-" + name, set(false),
                           "Do not, whatever the preset or project says")
        ->disable_flag_override()
        ->excludes("--" + name);
  };
  const auto classifier = [](const std::string& text) { return parse_classifier(text).word(); };

  parser.option_defaults()->group("Recipe");
  parser.add_choice("--preset", options.preset, choices<Preset>(),
                    "The starting point, which the options below override");
  add("--components", "K", &RecipeOptions::components, count_from(0),
      "Keep K principal components");
  add("--variance", "F", &RecipeOptions::variance, parse_decimal,
      "Keep this share of the variance (default 0.95)")
      ->excludes("--components");
  add("--size", "WxH", &RecipeOptions::size, parse_size, "Bring the faces to this size");
  parser.add_choice("--crop", options.crop, choices<Crop>(),
                    "Find the face and align it by the eyes");
  add_switch("color", options.color, "Keep red, green and blue");
  parser.add_choice("--light", options.light, choices<Light>(), "Correct the light");
  add_switch("standardize", options.standardize, "Divide each pixel by its deviation");
  add_switch("mirror", options.mirror, "Also train on mirrored copies");
  add("--drop", "N", &RecipeOptions::drop, count_from(0), "Match without the first N components");
  parser.add_choice("--features", options.features, choices<Features>(),
                    "Match by eigenface weights, or by eigenpatches for photos of different days");
  add_switch("second-look", options.second_look,
             "If patches of a whole picture name nobody, try its face aligned");
  parser.add_choice("--method", options.method, choices<Method>(),
                    "The space in which faces are matched");
  add("--fisher-axes", "N", &RecipeOptions::fisher_axes, count_from(0),
      "Plain LDA: match on N Fisher axes, by Euclidean distance");
  parser.add_choice("--distance", options.distance, choices<Distance>(), "How faces are compared");
  add("--classifier", classifier_forms(), &RecipeOptions::classifier, classifier,
      "How the person is chosen");
  add("--false-accept", "RATE", &RecipeOptions::false_accept, parse_decimal,
      "The share of strangers that may be named (default 0.02)");
}

}  // namespace eigenface
