#include "core/evaluation/summary.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <string_view>
#include <unordered_map>

#include "core/recognition/fitting/fold.h"

namespace eigenface {
namespace {

template <typename T>
void append(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

void add_repeats(Evaluation& evaluation) {
  const int repeats = evaluation.trials.back().repeat + 1;
  std::vector<double>& accuracies = evaluation.repeat_accuracies;
  accuracies.resize(repeats);
  for (const Trial& trial : evaluation.trials) accuracies[trial.repeat] += trial.correct();
  double squares = 0;
  for (double& accuracy : accuracies) {
    accuracy = accuracy * repeats / evaluation.total();
    squares += std::pow(accuracy - evaluation.accuracy(), 2);
  }
  evaluation.spread = repeats > 1 ? std::sqrt(squares / (repeats - 1)) : 0;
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

/// Only the values of k that every split reached.
void add_accuracy_by_k(std::span<const SplitScore> scores, Evaluation& evaluation) {
  std::map<int, std::vector<int>> counts;
  for (const SplitScore& score : scores) {
    for (std::size_t i = 0; i < score.ks.size(); ++i)
      counts[score.ks[i]].push_back(score.correct_by_k[i]);
  }
  for (const auto& [k, correct] : counts) {
    if (correct.size() < scores.size()) continue;
    const double sum = std::accumulate(correct.begin(), correct.end(), 0);
    evaluation.accuracy_by_k.push_back({k, sum / evaluation.total()});
  }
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

/// For each image, the first one with the same pixels.
std::vector<int> first_twins(const FaceSet& faces) {
  std::unordered_map<std::string_view, int> first_with;
  std::vector<int> twins;
  for (int i = 0; i < faces.size(); ++i) {
    const auto& pixels = faces.images[i].original->pixels;
    const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()), pixels.size());
    twins.push_back(first_with.try_emplace(bytes, i).first->second);
  }
  return twins;
}

void note_duplicates(std::span<const Split> splits, Evaluation& evaluation) {
  const std::vector<int> twins = first_twins(evaluation.faces);
  std::map<int, int> leaks;
  for (const Split& split : splits) {
    std::vector<int> trained_as(twins.size(), -1);
    for (const int image : split.training) trained_as[twins[image]] = image;
    for (const int image : split.test) {
      if (trained_as[twins[image]] >= 0) leaks[image] = trained_as[twins[image]];
    }
  }
  if (leaks.empty()) return;
  const auto& images = evaluation.faces.images;
  evaluation.notes.push_back(
      Message::tr("Test images that are identical to a training image, which flatters the score: "
                  "{0}, such as {1} and {2}.")
          .with(leaks.size(), images[leaks.begin()->first].name,
                images[leaks.begin()->second].name));
}

}  // namespace

void summarize(std::span<const SplitScore> scores, Evaluation& evaluation) {
  evaluation.recipe = scores[0].recipe;
  append(evaluation.notes, scores[0].notes);
  for (const SplitScore& score : scores) {
    append(evaluation.trials, score.trials);
    append(evaluation.genuine, score.genuine);
    append(evaluation.impostor, score.impostor);
  }
  std::ranges::sort(evaluation.genuine);
  std::ranges::sort(evaluation.impostor);
  evaluation.correct = static_cast<int>(std::ranges::count_if(evaluation.trials, &Trial::correct));
  add_repeats(evaluation);
  add_cmc(evaluation);
  add_accuracy_by_k(scores, evaluation);
  add_roc(evaluation);
}

void note_pitfalls(std::span<const Split> splits, Evaluation& evaluation) {
  note_duplicates(splits, evaluation);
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

}  // namespace eigenface
