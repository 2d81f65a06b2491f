#include "core/recognition/fitting/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/fitting/calibration_trials.h"
#include "core/recognition/fitting/few_people.h"
#include "core/recognition/fitting/fold.h"
#include "core/recognition/matching/whole_face.h"

namespace eigenface {
namespace {

/// With fewer, the face space is too small to reject anyone, and the trials too few to trust.
constexpr int kFewestPeopleForTrials = 6;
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

/// The residual threshold, from the sorted residuals of people who were left out of the basis.
double residual_threshold(const Model& model, const Samples& samples,
                          const std::vector<float>& residuals) {
  // Reconstructions, which stand in for an imported model's images, have no residual to learn from.
  const auto imported = [](const GalleryEntry& entry) { return entry.image < 0; };
  const double threshold = std::ranges::any_of(samples.entries, imported)
                               ? unrelated_distance(model, samples)
                               : kResidualMargin * residuals[residuals.size() * 98 / 100];
  // Below this the residual is rounding: the components span every pixel.
  return std::max(threshold, 0.05 * std::sqrt(model.basis->total_variance));
}

/// Patches have set their own match threshold, so only the residual's is left.
double residual_threshold(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                          const Job& job) {
  if (count_people(samples.people) < kFewestPeopleForTrials)
    return unrelated_distance(model, samples);
  return residual_threshold(model, samples,
                            stranger_residuals(model.recipe, samples, workspace, job));
}

Calibration from_trials(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                        const Job& job) {
  const double scale = Matcher(model.recipe, model.gallery->projections.weights,
                               model.basis->eigenvalues, model.fisher, job)
                           .scale();
  CalibrationTrials trials = run_calibration_trials(model.recipe, scale, samples, workspace, job);
  Calibration calibration{.measure = MatchMeasure::NearestNeighbor,
                          .thresholds = {},
                          .strangers = std::move(trials.strangers),
                          .enrolled = std::move(trials.enrolled)};
  // The whole gallery gives a stranger more chances than the part used in the trials.
  const double rate = model.recipe.false_accept * trials.gallery_share;
  // However strict the rate, an enrolled picture itself is known.
  calibration.thresholds.match = std::max(low_quantile(calibration.strangers, rate), 1e-3 * scale);
  calibration.thresholds.residual = residual_threshold(model, samples, trials.residuals);
  return calibration;
}

}  // namespace

Model tuned(Model model, const Samples& samples, const PcaWorkspace& workspace, const Job& job) {
  job.report(Message::tr("Setting thresholds"), 0);
  model.fisher = fit_axes(model.recipe, model.gallery->projections.weights, samples.people, job);
  model.portraits = {};
  const MatchMeasure earlier_measure = model.calibration.measure;
  if (model.patches) {
    model.calibration.thresholds.residual = residual_threshold(model, samples, workspace, job);
  } else if (count_people(samples.people) >= kFewestPeopleForTrials) {
    model.calibration = from_trials(model, samples, workspace, job);
  } else {
    FewPeople few = calibrate_few_people(model.recipe, samples, job);
    model.portraits = std::move(few.portraits);
    model.calibration = std::move(few.calibration);
    model.calibration.thresholds.residual = unrelated_distance(model, samples);
  }
  // A threshold set by hand means nothing on the other measure's scale.
  if (model.calibration.measure != earlier_measure) model.manual_thresholds.reset();
  return model;
}

}  // namespace eigenface
