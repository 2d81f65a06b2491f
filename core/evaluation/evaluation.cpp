#include "core/evaluation/evaluation.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/evaluation/split_plan.h"
#include "core/evaluation/summary.h"
#include "core/recognition/pixels/classifiers/kinds.h"

namespace eigenface {
namespace {

constexpr int kCurveEnd = 200;

/// How many images were named rightly at each k.
using CountsByK = std::map<int, int>;

/// The results of one split.
struct SplitScore {
  Tally tally;  ///< At the k in use.
  std::vector<Message> notes;
  std::vector<Standing> standings;
  CountsByK test;
  CountsByK validation;
};

Plan with_count(Plan plan, int components) {
  constexpr int kBeyondAnyRank = 1'000'000;
  plan.recipe.components = components;
  plan.span.count = plan.span.at_least - 1 + std::min(components, kBeyondAnyRank);
  return plan;
}

/// Round values of k below `most`, and `most` itself.
std::vector<int> round_values(int most) {
  std::vector<int> ks{1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400};
  std::erase_if(ks, [&](int k) { return k >= most; });
  ks.push_back(most);
  return ks;
}

/// Sets the score's validation curve, and returns the smallest k that does best on it.
int validate_k(const SplitScorer& scorer, const Split& split, const Plan& plan,
               const std::vector<int>& candidates, SplitScore& score, const Job& job) {
  Plan widest = with_count(plan, candidates.empty() ? kCurveEnd : std::ranges::max(candidates));
  widest.count_was_asked = !candidates.empty();
  const Split inner = validation_split(split);
  const SplitFit fit = scorer.fit(inner.training, inner.test, widest.span, job);
  const int most =
      settle_components(widest, fit.pca.eigenvalues, fit.pca.total_variance, score.notes)
          .components;
  for (const int k : candidates.empty() ? round_values(most) : candidates) {
    const Tally tally = scorer.test(with_count(plan, k), fit, job);
    score.validation[tally.recipe.components] = tally.correct;
  }
  return std::ranges::max_element(score.validation, {}, &CountsByK::value_type::second)->first;
}

/// If the split has validation images, they choose k; otherwise the plan does. The curve goes
/// beyond that k only if the splits are few.
SplitScore score_split(const SplitScorer& scorer, const Split& split, Plan plan,
                       const Protocol& protocol, bool splits_are_few, const Job& job) {
  SplitScore score;
  const bool has_k = uses_weights(plan.recipe);
  if (!split.validation.empty() && has_k) {
    const int best = validate_k(scorer, split, plan, protocol.candidates, score, job);
    plan = with_count(plan, std::max(1, best));
  } else if (!split.validation.empty()) {
    score.notes.push_back(Message::tr("Patches do not depend on k, so there is none to choose."));
  }
  ComponentChoice components = plan.span;
  if (splits_are_few) components.at_least = std::max(components.at_least, kCurveEnd);
  const SplitFit fit = scorer.fit(split.training, split.test, components, job);
  score.tally = scorer.test(plan, fit, job, &score.standings);
  for (const int image : split.test) {
    if (!scorer.can_use(image)) score.standings.push_back({{image}});
  }
  if (!has_k) return score;

  const Recipe& recipe = score.tally.recipe;
  score.test[recipe.components] = score.tally.correct;
  if (!splits_are_few && parse_classifier(recipe.classifier).kind.slow) return score;
  for (const int k : round_values(static_cast<int>(fit.pca.eigenvalues.size()) - recipe.drop)) {
    if (k != recipe.components) score.test[k] = scorer.test(with_count(plan, k), fit, job).correct;
  }
  return score;
}

void add_trials(const SplitScore& score, int repeat, Evaluation& evaluation) {
  for (const Standing& one : score.standings) {
    evaluation.trials.emplace_back(one).repeat = repeat;
    if (one.rank > 0) evaluation.genuine.push_back(static_cast<float>(one.own));
    append(evaluation.impostor, one.impostors);
  }
  std::vector<FoldScore>& folds = evaluation.folds;
  const bool continues = !folds.empty() && folds.back().repeat == repeat;
  folds.push_back({repeat, continues ? folds.back().fold + 1 : 0, score.tally.correct,
                   static_cast<int>(score.standings.size()), score.tally.recipe.components});
  evaluation.correct += score.tally.correct;
}

/// Only the values of k that every split reached.
std::vector<AccuracyAtK> pooled_curve(std::span<const SplitScore> scores,
                                      CountsByK SplitScore::*side, std::size_t images) {
  std::map<int, std::vector<int>> counts;
  for (const SplitScore& score : scores) {
    for (const auto& [k, correct] : score.*side) counts[k].push_back(correct);
  }
  std::vector<AccuracyAtK> curve;
  for (const auto& [k, correct] : counts) {
    if (correct.size() == scores.size())
      curve.push_back({k, std::accumulate(correct.begin(), correct.end(), 0.0) / images});
  }
  return curve;
}

}  // namespace

Evaluation evaluate(FaceSet faces, const Protocol& protocol, const RecipeOptions& options,
                    const FaceFinder& finder, const Job& job) {
  validate(options);
  const std::vector<Split> splits = make_splits(faces, protocol);
  Evaluation evaluation;
  evaluation.faces = std::move(faces);
  evaluation.protocol = protocol;
  SplitRunner runner(evaluation.faces, finder);
  evaluation.notes = runner.add(splits, protocol, options, job);
  std::vector<SplitScore> scores(splits.size());
  runner.run(job, [&](const Split& split, const std::vector<int>& plans, const SplitScorer& scorer,
                      const Job& each) {
    scores[plans[0]] = score_split(scorer, split, runner.plans()[plans[0]], protocol,
                                   splits.size() <= kFewSplits, each);
  });

  // The first split speaks for the others.
  const Tally& first = scores[0].tally;
  evaluation.recipe = first.recipe;
  append(evaluation.notes, scores[0].notes);
  append(evaluation.notes, first.notes);
  std::size_t validated = 0;
  for (std::size_t s = 0; s < splits.size(); ++s) {
    add_trials(scores[s], splits[s].repeat, evaluation);
    validated += splits[s].validation.size();
  }
  evaluation.accuracy_by_k = pooled_curve(scores, &SplitScore::test, evaluation.trials.size());
  evaluation.validation_by_k = pooled_curve(scores, &SplitScore::validation, validated);
  summarize(splits, evaluation, job);
  return evaluation;
}

}  // namespace eigenface
