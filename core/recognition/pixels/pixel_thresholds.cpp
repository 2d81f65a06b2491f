#include "core/recognition/pixels/pixel_thresholds.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/face_check.h"
#include "core/recognition/pixels/left_out.h"
#include "core/recognition/pixels/matcher.h"
#include "core/recognition/pixels/misfit.h"

namespace eigenface {
namespace {

/// Fewer people say too little about everyone else for a rate to be promised, or for a picture to
/// be called no face because it is unlike theirs.
constexpr int kFewestPeopleToGeneralise = 6;
/// New cameras and rooms put real faces further out than any in the set.
constexpr double kResidualMargin = 1.5;

/// The distance that a share `rate` of the sorted distances falls below. Rates as low as 2% rest on
/// one or two trials, or none, so an exponential tail is fitted to the lowest fifth instead.
double low_quantile(const std::vector<float>& sorted, double rate) {
  const int count = static_cast<int>(sorted.size());
  const int tail = std::max(count / 5, std::min(5, count - 1));
  if (rate * count >= tail) return sorted[static_cast<int>(rate * count)];
  double spread = 0;
  for (int i = 0; i < tail; ++i) spread += (sorted[tail] - sorted[i]) / tail;
  return sorted[tail] - spread * std::log(tail / (rate * count));
}

/// An imported model's images are missing. Their reconstructions stand in, and have no residual.
bool has_residuals(const Samples& samples) {
  return std::ranges::none_of(samples.entries, [](const auto& entry) { return entry.image < 0; });
}

/// Where strangers begin in the face sets that docs/recognition.md names, in scales of the gallery.
/// It is nearly the same in all of them, for as long as the misfit counts.
double usual_threshold(const Recipe& recipe, int people) {
  // Correcting the light brings out detail, which makes every misfit smaller.
  const double usual_misfit = recipe.light == Light::None       ? 2.15
                              : recipe.light == Light::Equalize ? 1.8
                                                                : 1.4;
  const double for_rate = std::pow(recipe.false_accept / Recipe().false_accept, 0.07);
  return for_rate * usual_misfit * (misfit_weight(people) + 0.25 / (people * people));
}

/// The match distance that the recipe's share of strangers falls below.
double match_threshold(const Recipe& recipe, int people, double scale, const LeftOut& trials) {
  const double usual = scale * usual_threshold(recipe, std::max(people, 1));
  const std::vector<float>& strangers = trials.strangers;
  if (strangers.empty()) return usual;
  // The whole gallery gives a stranger more chances than the part used in the trials, and the
  // world holds closer likenesses than a few people do.
  const double measured = low_quantile(strangers, recipe.false_accept * trials.gallery_share) *
                          (1 - 2.0 / (people * people));
  // A tail fitted to a few trials is wild, so the usual holds unless the trials themselves come
  // nearer.
  return std::max(measured, std::min(usual, 0.85 * strangers[strangers.size() / 10]));
}

/// How far apart two unrelated pictures of this contrast are: no face is that far from face space.
double unrelated_distance(const Model& model, const Samples& samples) {
  constexpr double kLeastContrast = 50;
  constexpr int kRowsSampled = 20;
  double contrast = kLeastContrast;
  for (int row = 0; row < samples.rows(); row += 1 + samples.rows() / kRowsSampled) {
    contrast = std::max(contrast, contrast_of(samples.pixels.row(row)));
  }
  double squared_units = model.basis->scale.empty() ? model.basis->dimensions() : 0;
  for (const double scale : model.basis->scale) squared_units += 1 / (scale * scale);
  return contrast * std::sqrt(2 * squared_units);
}

/// From the rising residuals of people who were left out of the basis.
double residual_threshold(const Model& model, const Samples& samples,
                          const std::vector<float>& residuals) {
  const bool can_tell =
      count_people(samples.people) >= kFewestPeopleToGeneralise && has_residuals(samples);
  double threshold = can_tell ? kResidualMargin * residuals[residuals.size() * 98 / 100]
                              : unrelated_distance(model, samples);
  // Whatever was enrolled is a face.
  const auto& [weights, squared_lengths] = model.gallery->projections;
  for (int row = 0; row < weights.rows(); ++row) {
    const double own = residual(weights.row(row).first(model.recipe.span()), squared_lengths[row]);
    threshold = std::max(threshold, 1.01 * own);
  }
  // Below this the residual is rounding: the components span every pixel.
  return std::max(threshold, 0.05 * std::sqrt(model.basis->total_variance));
}

}  // namespace

Calibration calibrate_pixels(const Model& model, const Samples& samples,
                             const PcaWorkspace& workspace, const Job& job) {
  const int people = count_people(samples.people);
  const double scale = Matcher(model, job).scale();
  LeftOut trials = leave_people_out(model, scale, samples, workspace, job);
  // Trials without a misfit say nothing of a match distance that has one.
  if (misfit_weight(people) > 0 && !has_residuals(samples)) trials.strangers = trials.enrolled = {};
  const double match = match_threshold(model.recipe, people, scale, trials);
  if (people < kFewestPeopleToGeneralise) trials.strangers.clear();
  // However strict the rate, an enrolled picture itself is known.
  return {.thresholds = {.match = std::max(match, 1e-3 * scale),
                         .residual = residual_threshold(model, samples, trials.residuals)},
          .misfit_weight = misfit_weight(people),
          .strangers = std::move(trials.strangers),
          .enrolled = std::move(trials.enrolled)};
}

double residual_threshold(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                          const Job& job) {
  std::vector<float> residuals;
  if (count_people(samples.people) >= kFewestPeopleToGeneralise)
    residuals = stranger_residuals(model.recipe, samples, workspace, job);
  return residual_threshold(model, samples, residuals);
}

}  // namespace eigenface
