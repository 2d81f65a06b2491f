#include "core/recognition/fitting/calibration_trials.h"

#include <algorithm>
#include <numeric>

#include "core/recognition/fitting/fold.h"

namespace eigenface {
namespace {

constexpr int kGroups = 10;  // One group of people plays the strangers in each round.
// These bound the time on a large set, which has trials to spare.
constexpr int kRowsInLargeSet = 1000;
constexpr int kRoundsInLargeSet = 4;
constexpr int kMostTrialsInRound = 250;
constexpr int kRowsForBasis = 500;

struct Cast {
  std::vector<int> gallery;
  std::vector<int> strangers;
  std::vector<int> enrolled;
};

Cast cast_round(const Samples& samples, const std::vector<std::vector<int>>& rows_of, int round) {
  Cast cast;
  for (int person = 0; person < std::ssize(rows_of); ++person) {
    std::vector<int> rows = rows_of[person];
    // Only every third person gives up an image, so that the gallery stays nearly whole.
    if (person % kGroups != round && rows.size() > 1 && (person + round) % 3 == 0) {
      const auto left_out = rows.begin() + (person + round / 3) % std::ssize(rows);
      cast.enrolled.push_back(*left_out);
      rows.erase(left_out);
    }
    std::vector<int>& side = person % kGroups == round ? cast.strangers : cast.gallery;
    side.insert(side.end(), rows.begin(), rows.end());
  }
  return {with_mirrors(samples, cast.gallery), thinned(cast.strangers, kMostTrialsInRound),
          thinned(cast.enrolled, kMostTrialsInRound)};
}

Projections select_projections(const Projections& all, int first, int count) {
  std::vector<int> rows(count);
  std::iota(rows.begin(), rows.end(), first);
  return {all.weights.select_rows(rows), select(all.squared_lengths, rows)};
}

/// The gallery, or an even part of a large one.
std::vector<int> basis_rows(const Recipe& recipe, const std::vector<int>& gallery) {
  return thinned(gallery, std::max(kRowsForBasis, 2 * recipe.span()));
}

ComponentChoice span_of(const Recipe& recipe) { return {.count = std::max(1, recipe.span())}; }

/// Fits the basis, and places everyone in it.
FoldFit fit_round(const Recipe& recipe, const PcaWorkspace& workspace,
                  const std::vector<int>& gallery, const std::vector<int>& probes, const Job& job) {
  const std::vector<int> fitted = basis_rows(recipe, gallery);
  const ComponentChoice span = span_of(recipe);
  if (fitted.size() == gallery.size()) return workspace.fit_fold(gallery, probes, span, job);

  std::vector<int> everyone = gallery;
  everyone.insert(everyone.end(), probes.begin(), probes.end());
  FoldFit fit = workspace.fit_fold(fitted, everyone, span, job);
  const int enrolled = static_cast<int>(gallery.size());
  fit.training = select_projections(fit.probes, 0, enrolled);
  fit.probes = select_projections(fit.probes, enrolled, static_cast<int>(probes.size()));
  return fit;
}

CalibrationTrials play_round(Recipe recipe, double scale, const Samples& samples,
                             const PcaWorkspace& workspace, const Cast& cast, const Job& job) {
  std::vector<int> probes = cast.strangers;
  probes.insert(probes.end(), cast.enrolled.begin(), cast.enrolled.end());
  const FoldFit fit = fit_round(recipe, workspace, cast.gallery, probes, job);
  const int available = static_cast<int>(fit.eigenvalues.size());
  recipe.drop = std::min(recipe.drop, std::max(0, available - 1));
  recipe.components = std::min(recipe.components, available - recipe.drop);

  const std::vector<int> people = select(samples.people, cast.gallery);
  const Matcher matcher = fit_matcher(recipe, fit, people, job);
  const double to_scale = matcher.scale() > 0 ? scale / matcher.scale() : 1;
  CalibrationTrials round;
  round.gallery_share = static_cast<double>(cast.gallery.size()) / samples.rows();
  matcher.measure(
      fit.probes.weights, job.serial(), [&](int probe, std::span<const double> distances) {
        const Standing standing = standing_of(samples.people[probes[probe]], distances, people);
        if (probe >= std::ssize(cast.strangers)) {
          round.enrolled.push_back(standing.correct ? standing.own * to_scale : Standing::kAbsent);
          return;
        }
        round.strangers.push_back(standing.other * to_scale);
        round.residuals.push_back(
            residual(fit.probes.weights.row(probe), fit.probes.squared_lengths[probe]));
      });
  return round;
}

void merge_into(std::vector<float>& all, const std::vector<float>& more) {
  all.insert(all.end(), more.begin(), more.end());
  std::ranges::sort(all);
}

}  // namespace

CalibrationTrials run_calibration_trials(const Recipe& recipe, double scale, const Samples& samples,
                                         const PcaWorkspace& workspace, const Job& job) {
  const std::vector<std::vector<int>> rows_of = rows_by_person(samples);
  const int most = samples.rows() > kRowsInLargeSet ? kRoundsInLargeSet : kGroups;
  std::vector<CalibrationTrials> rounds(std::min<std::size_t>(most, rows_of.size()));
  const auto play = [&](int round) {
    const Cast cast = cast_round(samples, rows_of, round);
    rounds[round] = play_round(recipe, scale, samples, workspace, cast, job.serial());
  };
  workspace.prepare(job.quiet());
  parallel_for(static_cast<int>(rounds.size()), job, play, Message::tr("Setting thresholds"));

  CalibrationTrials all;
  for (const CalibrationTrials& round : rounds) {
    merge_into(all.strangers, round.strangers);
    merge_into(all.enrolled, round.enrolled);
    merge_into(all.residuals, round.residuals);
    all.gallery_share += round.gallery_share / std::ssize(rounds);
  }
  return all;
}

std::vector<float> stranger_residuals(const Recipe& recipe, const Samples& samples,
                                      const PcaWorkspace& workspace, const Job& job) {
  const std::vector<std::vector<int>> rows_of = rows_by_person(samples);
  std::vector<std::vector<float>> rounds(kRoundsInLargeSet);
  workspace.prepare(job.quiet());
  parallel_for(kRoundsInLargeSet, job.quiet(), [&](int round) {
    const Cast cast = cast_round(samples, rows_of, round);
    const Projections strangers = workspace
                                      .fit_fold(basis_rows(recipe, cast.gallery), cast.strangers,
                                                span_of(recipe), job.serial())
                                      .probes;
    for (int i = 0; i < strangers.weights.rows(); ++i) {
      rounds[round].push_back(residual(strangers.weights.row(i), strangers.squared_lengths[i]));
    }
  });
  std::vector<float> all;
  for (const std::vector<float>& round : rounds) merge_into(all, round);
  return all;
}

}  // namespace eigenface
