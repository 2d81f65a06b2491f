#include "core/recognition/pixels/left_out.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/recognition/pixels/matcher.h"
#include "core/recognition/pixels/misfit.h"
#include "core/recognition/trials.h"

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

Cast cast_round(const Samples& samples, const std::vector<Bursts>& bursts_of, int round) {
  Cast cast;
  for (int person = 0; person < std::ssize(bursts_of); ++person) {
    const Bursts& bursts = bursts_of[person];
    const bool is_stranger = person % kGroups == round;
    // Only every third person gives up a burst, so that the gallery stays nearly whole, and no
    // burst is tried twice.
    const int turn = round / 3;
    const bool gives_one =
        !is_stranger && bursts.size() > 1 && (person + round) % 3 == 0 && turn < std::ssize(bursts);
    std::vector<int>& side = is_stranger ? cast.strangers : cast.gallery;
    for (int burst = 0; burst < std::ssize(bursts); ++burst) {
      if (gives_one && burst == (person + turn) % std::ssize(bursts)) {
        cast.enrolled.push_back(bursts[burst].front());
      } else {
        append(side, bursts[burst]);
      }
    }
  }
  return {with_mirrors(samples, cast.gallery), thinned(cast.strangers, kMostTrialsInRound),
          thinned(cast.enrolled, kMostTrialsInRound)};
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
  append(everyone, probes);
  FoldFit fit = workspace.fit_fold(fitted, everyone, span, job);
  const int enrolled = static_cast<int>(gallery.size());
  fit.training = select(fit.probes, consecutive(0, enrolled));
  fit.probes = select(fit.probes, consecutive(enrolled, static_cast<int>(probes.size())));
  return fit;
}

/// What one round showed.
struct Round {
  LeftOut trials;
  std::map<int, std::vector<float>> strangers_by_person;
};

Round play_round(const Model& model, double scale, const Samples& samples,
                 const PcaWorkspace& workspace, const Cast& cast, const Job& job) {
  Recipe recipe = model.recipe;
  std::vector<int> probes = cast.strangers;
  append(probes, cast.enrolled);
  const FoldFit fit = fit_round(recipe, workspace, cast.gallery, probes, job);
  const int available = static_cast<int>(fit.eigenvalues.size());
  recipe.drop = std::min(recipe.drop, std::max(0, available - 1));
  recipe.components = std::min(recipe.components, available - recipe.drop);

  const std::vector<int> people = select(samples.people, cast.gallery);
  const Matcher matcher = fit_matcher(recipe, fit, people, job);
  const double own_scale = matcher.scale();
  const double weight = misfit_weight(count_people(samples.people));
  Round round;
  round.trials.gallery_share = static_cast<double>(cast.gallery.size()) / samples.rows();
  const auto record = [&](int probe, const MatcherProbe& face) {
    const int row = probes[probe];
    const auto nearest = std::ranges::min_element(face.distances);
    const double left = residual(fit.probes.weights.row(probe), fit.probes.squared_lengths[probe]);
    const double surcharge = weight > 0 ? weight * misfit(model, samples.pixels.row(row), left) : 0;
    if (probe >= std::ssize(cast.strangers)) {
      const bool correct = people[nearest - face.distances.begin()] == samples.people[row];
      round.trials.enrolled.push_back(correct ? scale * (*nearest / own_scale + surcharge)
                                              : kAbsent);
      return;
    }
    // Without the stranger the gallery may be one tight cluster, which makes any distance look
    // vast.
    round.strangers_by_person[samples.people[row]].push_back(
        scale * (std::min(*nearest / own_scale, 1.0) + surcharge));
    round.trials.residuals.push_back(left);
  };
  matcher.measure(fit.probes.weights, job.serial(), record);
  return round;
}

void merge_into(std::vector<float>& all, const std::vector<float>& more) {
  append(all, more);
  std::ranges::sort(all);
}

float median_of(std::vector<float> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Everyone's trials as a stranger, rising, but for one pair of lookalikes. No threshold would tell
/// those two apart, and one that tried would name nobody.
std::vector<float> without_lookalikes(const std::vector<Round>& rounds) {
  constexpr double kShareOfUsualDistance = 0.6;
  std::vector<std::pair<float, const std::vector<float>*>> people;
  for (const Round& round : rounds) {
    for (const auto& [person, matches] : round.strangers_by_person)
      people.emplace_back(median_of(matches), &matches);
  }
  std::ranges::stable_sort(people, {}, [](const auto& person) { return person.first; });
  const float usual = people[std::min(people.size() / 2 + 1, people.size() - 1)].first;
  std::vector<float> all;
  for (std::size_t i = 0; i < people.size(); ++i) {
    const auto& [median, matches] = people[i];
    if (i >= 2 || median >= kShareOfUsualDistance * usual) append(all, *matches);
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace

LeftOut leave_people_out(const Model& model, double scale, const Samples& samples,
                         const PcaWorkspace& workspace, const Job& job) {
  if (count_people(samples.people) < 2) return {};
  const std::vector<Bursts> bursts_of = bursts_by_person(samples, model.recipe.size);
  const int most = samples.rows() > kRowsInLargeSet ? kRoundsInLargeSet : kGroups;
  std::vector<Round> rounds(std::min<std::size_t>(most, bursts_of.size()));
  const auto play = [&](int round) {
    const Cast cast = cast_round(samples, bursts_of, round);
    rounds[round] = play_round(model, scale, samples, workspace, cast, job.serial());
  };
  workspace.prepare(job.quiet());
  parallel_for(static_cast<int>(rounds.size()), job, play, Message::tr("Setting thresholds"));

  LeftOut all;
  all.strangers = without_lookalikes(rounds);
  for (const Round& round : rounds) {
    merge_into(all.enrolled, round.trials.enrolled);
    merge_into(all.residuals, round.trials.residuals);
    all.gallery_share += round.trials.gallery_share / std::ssize(rounds);
  }
  return all;
}

std::vector<float> stranger_residuals(const Recipe& recipe, const Samples& samples,
                                      const PcaWorkspace& workspace, const Job& job) {
  const std::vector<Bursts> bursts_of = bursts_by_person(samples, recipe.size);
  std::vector<std::vector<float>> rounds(kRoundsInLargeSet);
  workspace.prepare(job.quiet());
  parallel_for(kRoundsInLargeSet, job.quiet(), [&](int round) {
    const Cast cast = cast_round(samples, bursts_of, round);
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
