#include "core/recognition/thresholds.h"

#include <algorithm>
#include <cmath>

namespace eigenface {
namespace {

constexpr int kFewestTrials = 10;

std::optional<double> share_accepted(const std::vector<float>& sorted, double threshold) {
  if (sorted.size() < kFewestTrials) return std::nullopt;
  const auto accepted = std::ranges::upper_bound(sorted, threshold) - sorted.begin();
  // Half a trial on each side, because a few dozen trials never show that a rate is 0 or 1.
  return (accepted + 0.5) / (sorted.size() + 1.0);
}

double as_percent(double share) {
  return share < 0.01 || share > 0.99 ? std::round(1000 * share) / 10 : std::round(100 * share);
}

}  // namespace

ExpectedRates expected_rates(const Calibration& calibration, double match_threshold) {
  return {share_accepted(calibration.strangers, match_threshold),
          share_accepted(calibration.enrolled, match_threshold)};
}

Message describe(const ExpectedRates& rates) {
  if (rates.strangers_named && rates.enrolled_named) {
    return Message::tr(
               "On pictures like these, expect about {0}% of strangers to be given a name, "
               "and {1}% of enrolled people to be named rightly.")
        .with(as_percent(*rates.strangers_named), as_percent(*rates.enrolled_named));
  }
  if (rates.strangers_named) {
    return Message::tr(
               "Expect about {0}% of strangers to be given a name. There are too few images "
               "of each person to estimate how often they are recognised.")
        .with(as_percent(*rates.strangers_named));
  }
  if (rates.enrolled_named) {
    return Message::tr(
               "There are too few people to estimate how often a stranger is given a name. "
               "On pictures like these, expect about {0}% of enrolled people to be named.")
        .with(as_percent(*rates.enrolled_named));
  }
  return Message::tr("There are too few people and images to estimate the error rates.");
}

}  // namespace eigenface
