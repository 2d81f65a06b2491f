#include "core/evaluation/summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/recognition/trials.h"

namespace eigenface {
namespace {

void add_spreads(Evaluation& evaluation) {
  const int repeats = evaluation.folds.back().repeat + 1;
  std::vector<double>& of_repeats = evaluation.repeat_accuracies;
  of_repeats.resize(repeats);
  std::vector<double> of_folds;
  for (const FoldScore& fold : evaluation.folds) {
    of_repeats[fold.repeat] += fold.correct;
    of_folds.push_back(fold.accuracy());
  }
  for (double& accuracy : of_repeats) accuracy = accuracy * repeats / evaluation.total();
  evaluation.spread = mean_and_deviation(of_repeats).deviation;
  evaluation.over_folds = mean_and_deviation(of_folds);
}

void add_cmc(Evaluation& evaluation) {
  std::vector<double>& cmc = evaluation.cmc;
  cmc.resize(people_of(evaluation.faces).size());
  for (const Trial& trial : evaluation.trials) {
    if (trial.rank > 0) ++cmc[trial.rank - 1];
  }
  std::partial_sum(cmc.begin(), cmc.end(), cmc.begin());
  for (double& share : cmc) share /= evaluation.total();
}

void add_roc(Evaluation& evaluation) {
  constexpr int kMostPoints = 300;
  const auto& genuine = evaluation.genuine;
  const auto& impostor = evaluation.impostor;
  if (genuine.empty() || impostor.empty()) return;
  const auto point_at = [&](float threshold) {
    const auto share = [&](const std::vector<float>& sorted) {
      return static_cast<double>(std::ranges::upper_bound(sorted, threshold) - sorted.begin()) /
             std::ssize(sorted);
    };
    return RocPoint{threshold, share(impostor), share(genuine)};
  };
  // False accepts rise and false rejects fall, so the larger of them is least where they cross.
  evaluation.equal_error_rate = 1;
  for (const float threshold : genuine) {
    const RocPoint point = point_at(threshold);
    evaluation.equal_error_rate =
        std::min(evaluation.equal_error_rate, std::max(point.false_accept, 1 - point.true_accept));
  }
  std::set<float> thresholds{0, genuine.back(), impostor.back()};
  for (const auto* distances : {&genuine, &impostor}) {
    for (const float distance : thinned(*distances, kMostPoints / 2)) thresholds.insert(distance);
  }
  for (const float threshold : thresholds) evaluation.roc.push_back(point_at(threshold));
}

void note_pitfalls(std::span<const Split> splits, Evaluation& evaluation, const Job& job) {
  evaluation.near_copies = note_near_copies(evaluation.faces, splits, evaluation.notes, job);
  int faceless = 0;
  int unenrolled = 0;
  for (const Trial& trial : evaluation.trials) {
    faceless += trial.nearest < 0;
    unenrolled += trial.nearest >= 0 && trial.rank == 0;
  }
  const auto unlabelled = std::ranges::count(evaluation.faces.images, "", &FaceImage::person);
  const auto note_if_any = [&](std::int64_t count, const Message& message) {
    if (count > 0) evaluation.notes.push_back(message.with(count));
  };
  note_if_any(faceless, Message::tr("Test images with no face found, counted as wrong: {0}."));
  note_if_any(unenrolled,
              Message::tr("Test images of people with no training image, counted as wrong: {0}."));
  note_if_any(unlabelled, Message::tr("Images with no name, left out: {0}."));
  if (evaluation.protocol.repeats > std::ssize(evaluation.repeat_accuracies)) {
    evaluation.notes.push_back(Message::tr("{0} draws nothing at random, so it is not repeated.")
                                   .with(to_string(evaluation.protocol)));
  }
}

}  // namespace

MeanAndDeviation mean_and_deviation(std::span<const double> scores) {
  const auto count = static_cast<double>(scores.size());
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / count;
  double squares = 0;
  for (const double score : scores) squares += std::pow(score - mean, 2);
  return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

void summarize(std::span<const Split> splits, Evaluation& evaluation, const Job& job) {
  std::ranges::sort(evaluation.genuine);
  std::ranges::sort(evaluation.impostor);
  add_spreads(evaluation);
  add_cmc(evaluation);
  add_roc(evaluation);
  note_pitfalls(splits, evaluation, job);
}

}  // namespace eigenface
