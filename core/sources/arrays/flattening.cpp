#include "core/sources/arrays/flattening.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/base/limits.h"
#include "core/sources/arrays/readers.h"

namespace eigenface::arrays {
namespace {

/// Beside its pixels a line may hold a label, a row number and the like.
constexpr int kMostExtras = 3;

/// The `i`-th of a sequence that covers 0 to `count` evenly, and keeps step with no pattern.
std::int64_t spread(std::int64_t i, double irrational, std::int64_t count) {
  const double turns = static_cast<double>(i) * irrational;
  return static_cast<std::int64_t>((turns - std::floor(turns)) * static_cast<double>(count));
}

/// The mean of |difference(here, there)| over a fixed sample of places `lag` apart.
double mean_size(const Lines& lines, std::int64_t lag, int margin, const auto& difference) {
  constexpr std::int64_t kSampledPairs = 20'000;
  const std::int64_t count = count_of(lines.across),
                     places = lines.along.length - lag - 2 * std::int64_t{margin};
  double sum = 0;
  int pairs = 0;
  for (std::int64_t i = 0; i < std::min(kSampledPairs, 2 * count * places); ++i) {
    const std::int64_t at = start_of(lines.across, spread(i, std::numbers::sqrt2, count)) +
                            (margin + spread(i, std::numbers::phi, places)) * lines.along.step;
    const double size = std::abs(difference(at, at + lag * lines.along.step));
    if (!std::isfinite(size)) continue;
    sum += size;
    ++pairs;
  }
  return pairs > 0 ? sum / pairs : std::numeric_limits<double>::infinity();
}

/// How much the numbers at one place look like labels: whole, and unlike those further `inward`.
/// Negative if they cannot be.
double oddness_at(const Lines& lines, std::int64_t place, int inward) {
  constexpr std::int64_t kSampledLines = 500;
  const std::int64_t count = count_of(lines.across), sampled = std::min(count, kSampledLines);
  double outer = 0, inner = 0;
  for (std::int64_t i = 0; i < sampled; ++i) {
    const auto at = [&](std::int64_t steps) {
      return lines.numbers[start_of(lines.across, i * count / sampled) +
                           (place + steps * inward) * lines.along.step];
    };
    if (std::isfinite(at(0)) && at(0) != std::floor(at(0))) return -1;
    if (!std::isfinite(at(0) + at(1) + at(2) + at(3))) continue;
    outer += std::abs(at(0) - at(1));
    inner += std::abs(at(2) - at(3));
  }
  return outer > 0 ? outer / (outer + inner) : 0;
}

/// Takes the extra numbers one by one from the end at which they are odder.
bool place_extras(const Lines& lines, int extras, Hints::End label_end, Flattening& flat) {
  for (int i = 0; i < extras; ++i) {
    const double first = oddness_at(lines, flat.before, 1);
    const double last = oddness_at(lines, lines.along.length - 1 - flat.after, -1);
    if (i == 0 && label_end != Hints::End::Unknown) {
      ++(label_end == Hints::End::First ? flat.before : flat.after);
    } else if (std::max(first, last) >= 0) {
      ++(first > last ? flat.before : flat.after);
    } else {
      return false;
    }
  }
  return true;
}

std::vector<std::int64_t> possible_runs(std::int64_t pixels, const Hints& hints) {
  if (hints.size) {
    if (hints.size->area() != pixels) return {};
    return {hints.size->width, hints.size->height};
  }
  std::vector<std::int64_t> runs;
  if (pixels < kLeastPixels || pixels > limits::kPicturePixels) return runs;
  for (std::int64_t run = 2; run * run <= 3 * pixels; ++run) {
    if (pixels % run == 0 && has_face_shape(run, pixels / run)) runs.push_back(run);
  }
  return runs;
}

/// In a picture the pixel below is more alike than those beside it, and much more than one half a
/// row away. In a table, or at a length that is nearly right, it is not.
bool is_row_length(const Lines& lines, std::int64_t run, double roughness) {
  constexpr double kClearlySmoother = 0.8, kSamplingError = 1.03;
  const auto at = [&](std::int64_t lag) { return difference_at(lines, lag, kMostExtras); };
  return roughness < kClearlySmoother * at(run / 2) &&
         roughness <= kSamplingError * std::min(at(run - 1), at(run + 1));
}

}  // namespace

std::int64_t count_of(const std::vector<Axis>& axes) {
  std::int64_t count = 1;
  for (const Axis& axis : axes) count *= axis.length;
  return count;
}

std::int64_t start_of(const std::vector<Axis>& axes, std::int64_t index) {
  std::int64_t start = 0;
  for (const Axis& axis : axes) {
    start += index % axis.length * axis.step;
    index /= axis.length;
  }
  return start;
}

double difference_at(const Lines& lines, std::int64_t lag, int margin) {
  return mean_size(lines, lag, margin, [&](std::int64_t here, std::int64_t there) {
    return lines.numbers[here] - lines.numbers[there];
  });
}

double detail_between(const Lines& lines, std::int64_t first, std::int64_t second) {
  const auto gap = [&](std::int64_t at) {
    return lines.numbers[at + first] - lines.numbers[at + second];
  };
  return mean_size(lines, 1, 0, [&](auto here, auto there) { return gap(here) - gap(there); }) /
         difference_at(lines, 1);
}

bool has_face_shape(std::int64_t a, std::int64_t b) { return a <= 3 * b && b <= 3 * a; }

std::optional<Flattening> find_flattening(const Lines& lines, const Hints& hints) {
  constexpr int kShortestWithExtras = 16;
  const int most_extras = lines.along.length >= kShortestWithExtras ? kMostExtras : 0;
  std::optional<Flattening> best;
  for (int extras = hints.label_end == Hints::End::Unknown ? 0 : 1; extras <= most_extras;
       ++extras) {
    const std::int64_t pixels = lines.along.length - extras;
    for (const std::int64_t run : possible_runs(pixels, hints)) {
      const double roughness = difference_at(lines, run, most_extras);
      if (best && roughness >= best->roughness) continue;
      if (!hints.size && !is_row_length(lines, run, roughness)) continue;
      const auto [narrow, high] =
          std::minmax({static_cast<int>(run), static_cast<int>(pixels / run)});
      Flattening flat{.size = hints.size.value_or(Size{narrow, high}), .roughness = roughness};
      flat.by_columns = run != flat.size.width;
      if (place_extras(lines, extras, hints.label_end, flat)) best = flat;
    }
  }
  return best;
}

}  // namespace eigenface::arrays
