#include "core/evaluation/split_plan.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/recognition/preparation.h"
#include "core/recognition/selection/auto_recipe.h"

namespace eigenface {
namespace {

/// Leave-one-out would run `auto` once for each image. Instead a group of splits shares one choice,
/// made without any of the group's test images.
constexpr int kChoiceGroups = 5;

/// The steps of a recipe that come before the decomposition.
auto preparation_of(const Recipe& recipe) {
  return std::tuple(recipe.size, recipe.crop, recipe.light, recipe.mirror, recipe.color,
                    recipe.standardize, recipe.features);
}

}  // namespace

std::vector<Message> SplitRunner::add(const std::vector<Split>& splits, const Protocol& protocol,
                                      const RecipeOptions& options, const Job& job) {
  const int count = static_cast<int>(splits.size());
  const bool grouped = protocol.kind == Protocol::Kind::LeaveOneOut &&
                       options.preset == Preset::Auto && count > kFewSplits;
  const int groups = grouped ? kChoiceGroups : count;
  std::vector<RecipeOptions> chosen;
  std::vector<Message> notes;
  std::vector<Message> unused;
  for (int s = 0; s < count; ++s) {
    job.throw_if_stopped();
    if (s < groups) {
      std::vector<int> seen = splits[s].training;
      for (int other = s + groups; other < count; other += groups)
        std::erase(seen, splits[other].test.front());
      chosen.push_back(
          choose_recipe(options, faces_, seen, known_, finder_, s == 0 ? notes : unused, job));
    }
    const RecipeOptions& asked = chosen[s % groups];
    if (asked.crop == Crop::Face && !std::exchange(located_, true))
      faces_ = locate_faces(std::move(faces_), finder_, notes, job);
    const std::vector<int> images = usable_images(faces_, splits[s].training, *asked.crop);
    if (images.empty()) {
      throw Error(ErrorKind::TooFewImages, faces_.source,
                  Message::tr("No face was found in any training image."));
    }
    plans_.push_back(make_plan(asked, faces_, images, s == 0 ? notes : unused));
    splits_.push_back(&splits[s]);
  }
  return notes;
}

double SplitRunner::run(const Job& job, const Visitor& visit) {
  // Plans that prepare their faces alike share a scorer, and on one split also its fit.
  std::map<decltype(preparation_of({})), std::map<const Split*, std::vector<int>>> groups;
  for (int p = 0; p < std::ssize(plans_); ++p)
    groups[preparation_of(plans_[p].recipe)][splits_[p]].push_back(p);
  double seconds = 0;
  for (const auto& [preparation, by_split] : groups) {
    const std::vector<std::pair<const Split*, std::vector<int>>> fits(by_split.begin(),
                                                                      by_split.end());
    const int count = static_cast<int>(fits.size());
    const auto scorer =
        prepare_splits(faces_, plans_[fits[0].second[0]].recipe, count, known_, finder_, job);
    const Job each = count == 1 ? job.quiet() : job.serial();
    parallel_for(
        count, job, [&](int f) { visit(*fits[f].first, fits[f].second, *scorer, each); },
        Message::tr("Testing"));
    seconds += scorer->shared_seconds();
  }
  return seconds;
}

Split validation_split(const Split& split) {
  Split inner{{}, split.validation};
  std::ranges::set_difference(split.training, split.validation, std::back_inserter(inner.training));
  return inner;
}

}  // namespace eigenface
