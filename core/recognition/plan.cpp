#include "core/recognition/plan.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/limits.h"
#include "core/images/transform.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "core/recognition/pixels/fisher.h"

namespace eigenface {
namespace {

constexpr Size kCroppedFaceSize{80, 96};
constexpr int kMostPixelsWhenSizesDiffer = 65536;
constexpr int kWorkingPixels = 160 * 120;

template <typename T>
void default_to(std::optional<T>& option, T value) {
  if (!option) option = value;
}

Size choose_size(const RecipeOptions& options, const FaceSet& faces, std::span<const int> training,
                 std::vector<Message>& notes) {
  if (options.crop == Crop::Face) return options.size.value_or(kCroppedFaceSize);
  if (training.empty()) return options.size.value_or(Size{});
  std::map<Size, int> counts;
  for (const int i : training) ++counts[faces.images[i].original->size];
  const auto by_count = [](const auto& entry) { return entry.second; };
  const Size commonest = std::ranges::max_element(counts, {}, by_count)->first;
  if (commonest.area() > limits::kLargePhotoPixels && !options.size) {
    const Size working = reduced_size(commonest, kWorkingPixels);
    notes.push_back(Message::tr("Pictures this large are trained on at {0}. --size sets another.")
                        .with(to_string(working)));
    return working;
  }
  if (counts.size() == 1) return options.size.value_or(commonest);

  const Size size = options.size.value_or(reduced_size(commonest, kMostPixelsWhenSizesDiffer));
  notes.push_back(Message::tr("The images come in {0} sizes. Each was scaled to cover {1} and "
                              "cropped about its centre.")
                      .with(counts.size(), to_string(size)));
  return size;
}

bool choose_colour(const RecipeOptions& options, const FaceSet& faces,
                   std::span<const int> training, std::vector<Message>& notes) {
  if (!options.color.value_or(false)) return false;
  if (std::ranges::any_of(training, [&](int i) { return faces.images[i].colour != nullptr; }))
    return true;
  notes.push_back(Message::tr("No training image is in colour, so grey is used."));
  return false;
}

/// Why these images cannot have Fisherfaces, or nothing if they can.
Message obstacle_to_fisherfaces(const FaceSet& faces, std::span<const int> training, int& people) {
  std::set<std::string> names;
  int labelled = 0;
  for (const int i : training) {
    if (faces.images[i].person.empty()) continue;
    names.insert(faces.images[i].person);
    ++labelled;
  }
  people = static_cast<int>(names.size());
  if (people < 2) {
    return Message::tr(
        "Fisherfaces need at least two people to tell apart, so eigenfaces are used.");
  }
  if (labelled == people) {
    return Message::tr(
        "Fisherfaces learn how a person's images vary, and everyone has only one, so eigenfaces "
        "are used.");
  }
  return {};
}

}  // namespace

bool compares_weights(const RecipeOptions& options) {
  return options.method || options.distance || options.drop || options.classifier ||
         options.fisher_axes;
}

RecipeOptions with_preset_applied(RecipeOptions options) {
  if (options.fisher_axes) {
    default_to(options.method, Method::Fisherfaces);
    default_to(options.distance, Distance::Euclidean);
  }
  if (options.preset == Preset::Photos) {
    default_to(options.features, compares_weights(options) ? Features::Pixels : Features::Patches);
    default_to(options.crop, Crop::Face);
    default_to(options.light, Light::Equalize);
    default_to(options.method, Method::Fisherfaces);
    default_to(options.mirror, true);
  }
  if (options.preset == Preset::Lighting) {
    default_to(options.light, Light::TanTriggs);
    default_to(options.method, Method::Fisherfaces);
  }
  if (options.method == Method::Fisherfaces || options.preset == Preset::Photos ||
      options.preset == Preset::Lighting) {
    default_to(options.distance, Distance::Cosine);
  }
  return options;
}

Plan make_plan(const RecipeOptions& options, const FaceSet& faces, std::span<const int> training,
               std::vector<Message>& notes) {
  const RecipeOptions asked = with_preset_applied(options);
  Plan plan;
  Recipe& recipe = plan.recipe;
  const auto take = [](auto /*name*/, auto& used, auto wanted) { used = wanted.value_or(used); };
  for_each_step(take, recipe, asked);
  recipe.size = choose_size(asked, faces, training, notes);
  if (recipe.features == Features::Pixels) {
    recipe.classifier = parse_classifier(recipe.classifier).word();
  } else if (compares_weights(options)) {
    recipe.classifier = Recipe().classifier;
    notes.push_back(
        Message::tr("Patches choose the person by a rule of their own, so the method, "
                    "distance and classifier are not used."));
  }
  if (recipe.second_look && (recipe.features == Features::Pixels || recipe.crop == Crop::Face)) {
    recipe.second_look = false;
    notes.push_back(Message::tr("Only patches of whole pictures take a second look."));
  }
  recipe.color = choose_colour(asked, faces, training, notes);

  // No rank exceeds this, and capping here keeps the sums below from overflowing.
  const int most = 2 * static_cast<int>(training.size());
  std::optional<int> count = asked.components;
  plan.count_was_asked = count.has_value();
  if (recipe.method == Method::Fisherfaces) {
    int people = 0;
    const Message obstacle = obstacle_to_fisherfaces(faces, training, people);
    if (!asked.variance && !asked.fisher_axes)
      default_to(count, components_for_fisherfaces(people));
    if (!obstacle.empty()) {
      if (recipe.features == Features::Pixels) notes.push_back(obstacle);
      recipe.method = Method::Eigenfaces;
      recipe.fisher_axes = 0;
    } else if (recipe.fisher_axes >= people) {
      recipe.fisher_axes = people - 1;
      notes.push_back(Message::tr("{0} people have only {1} Fisher axes, so those are used.")
                          .with(people, recipe.fisher_axes));
    }
  }
  recipe.components = count.value_or(0);
  const int dropped = std::min(recipe.drop, most);
  if (count) plan.span.count = dropped + std::min(*count, most);
  plan.span.variance = asked.variance.value_or(plan.span.variance);
  plan.span.at_least = dropped + 1;
  return plan;
}

ComponentChoice widest_span(std::span<const Plan> plans) {
  ComponentChoice widest{.variance = 0};
  for (const Plan& plan : plans) {
    if (!plan.span.count) widest.variance = std::max(widest.variance, plan.span.variance);
    widest.at_least = std::max({widest.at_least, plan.span.at_least, plan.span.count.value_or(0)});
  }
  return widest.variance > 0 ? widest : ComponentChoice{.count = widest.at_least};
}

Recipe settle_components(const Plan& plan, std::span<const double> eigenvalues,
                         double total_variance, std::vector<Message>& notes) {
  const int available = static_cast<int>(eigenvalues.size());
  Recipe recipe = plan.recipe;
  if (recipe.drop > 0 && recipe.drop >= available) {
    recipe.drop = std::max(0, available - 1);
    notes.push_back(
        Message::tr("These images have only {0} components, so {1} are dropped, not {2}.")
            .with(available, recipe.drop, plan.recipe.drop));
  }
  const int wanted =
      plan.span.count.value_or(count_for_variance(eigenvalues, total_variance, plan.span.variance));
  recipe.components = std::min(available, std::max(wanted, recipe.drop + 1)) - recipe.drop;
  if (available == 0) {
    notes.push_back(
        Message::tr("The images do not vary, so there is a mean face but no eigenface."));
  } else if (plan.count_was_asked && recipe.components < plan.recipe.components) {
    notes.push_back(Message::tr("{0} components were asked for, but the rank of these images is "
                                "{1}, so {2} are used.")
                        .with(plan.recipe.components, available, recipe.components));
  }
  return recipe;
}

}  // namespace eigenface
