#include "core/evaluation/evaluation.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/base/error.h"
#include "core/evaluation/split_score.h"
#include "core/evaluation/summary.h"
#include "core/recognition/fitting/auto_recipe.h"
#include "core/recognition/preparation.h"

namespace eigenface {
namespace {

/// With this few splits it is cheap to follow the accuracy curve beyond the k in use.
constexpr int kFewSplits = 10;
constexpr int kCurveEnd = 200;
/// Leave-one-out would run `auto` once for each image. Instead a group of splits shares one choice,
/// made without any of the group's test images.
constexpr int kChoiceGroups = 5;

class Planner {
 public:
  Planner(Evaluation& evaluation, const std::vector<Split>& splits, const FaceFinder& finder)
      : evaluation_(evaluation), splits_(splits), finder_(finder) {}

  /// A plan for each split, made from its training images alone.
  std::vector<Plan> plan(const RecipeOptions& options, const Job& job) {
    const int count = static_cast<int>(splits_.size());
    const bool grouped = evaluation_.protocol.kind == Protocol::Kind::LeaveOneOut &&
                         options.preset == Preset::Auto && count > kFewSplits;
    const int groups = grouped ? kChoiceGroups : count;
    std::vector<Plan> plans(count);
    std::vector<Message> unused;
    for (int group = 0; group < groups; ++group) {
      job.throw_if_stopped();
      std::vector<int> seen = splits_[group].training;
      for (int s = group + groups; s < count; s += groups) std::erase(seen, splits_[s].test[0]);
      const RecipeOptions chosen =
          choose(options, seen, group == 0 ? evaluation_.notes : unused, job);
      for (int s = group; s < count; s += groups) {
        plans[s] = make_plan(chosen, evaluation_.faces, usable(splits_[s].training, *chosen.crop),
                             s == 0 ? evaluation_.notes : unused);
      }
    }
    return plans;
  }

 private:
  RecipeOptions choose(RecipeOptions options, const std::vector<int>& training,
                       std::vector<Message>& notes, const Job& job) {
    FaceSet& faces = evaluation_.faces;
    options = choose_recipe(options, faces, training, finder_, notes, job);
    if (options.crop == Crop::Face && !located_) {
      faces = locate_faces(std::move(faces), finder_, evaluation_.notes, job);
      located_ = true;
    }
    return options;
  }

  std::vector<int> usable(const std::vector<int>& training, Crop crop) const {
    std::vector<int> images = usable_images(evaluation_.faces, training, crop);
    if (images.empty()) {
      throw Error(ErrorKind::TooFewImages, evaluation_.faces.source,
                  Message::tr("No face was found in any training image."));
    }
    return images;
  }

  Evaluation& evaluation_;
  const std::vector<Split>& splits_;
  const FaceFinder& finder_;
  bool located_ = false;
};

/// The splits in groups that prepare their faces alike, and so can share their dot products.
auto group_by_preparation(const std::vector<Plan>& plans) {
  std::map<std::tuple<Size, Crop, Light, bool>, std::vector<int>> groups;
  for (int s = 0; s < std::ssize(plans); ++s) {
    const Recipe& recipe = plans[s].recipe;
    groups[{recipe.size, recipe.crop, recipe.light, recipe.mirror}].push_back(s);
  }
  return groups;
}

}  // namespace

Evaluation evaluate(FaceSet faces, const Protocol& protocol, const RecipeOptions& options,
                    const FaceFinder& finder, const Job& job) {
  validate(options);
  const std::vector<Split> splits = make_splits(faces, protocol);
  Evaluation evaluation;
  evaluation.faces = std::move(faces);
  evaluation.protocol = protocol;
  const std::vector<Plan> plans = Planner(evaluation, splits, finder).plan(options, job);

  const int curve_up_to = splits.size() <= kFewSplits ? kCurveEnd : 0;
  std::vector<SplitScore> scores(splits.size());
  for (const auto& group : group_by_preparation(plans)) {
    const std::vector<int>& members = group.second;
    const SplitScorer scorer(evaluation.faces, plans[members[0]].recipe, job);
    const Job each = members.size() == 1 ? job.quiet() : job.serial();
    const auto score = [&](int member) {
      const int s = members[member];
      scores[s] = scorer.score(splits[s], plans[s], curve_up_to, each);
    };
    parallel_for(static_cast<int>(members.size()), job, score, Message::tr("Testing"));
  }
  summarize(scores, evaluation);
  note_pitfalls(splits, evaluation);
  return evaluation;
}

}  // namespace eigenface
