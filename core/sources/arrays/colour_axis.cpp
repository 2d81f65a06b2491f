#include <algorithm>
#include <optional>

#include "core/sources/arrays/flattening.h"
#include "core/sources/arrays/readers.h"

namespace eigenface::arrays {
namespace {

/// Of the detail in one plane, a plane of the same photo differs by less than this share.
constexpr double kLittleDetail = 0.5;

/// Along the smoothest axis, which is one of a picture's.
Lines smoothest_lines(const Numbers& numbers, const std::vector<Axis>& axes) {
  const auto lines_along = [&](const Axis& along) {
    Lines lines{numbers, along, axes};
    lines.across.erase(lines.across.begin() + (&along - axes.data()));
    return lines;
  };
  return lines_along(*std::ranges::min_element(
      axes, {}, [&](const Axis& along) { return difference_at(lines_along(along), 1); }));
}

/// Three planes, or four with transparency last.
std::optional<Axes> with_colour_axis(const Array& array, const std::vector<Axis>& axes,
                                     const Hints& hints) {
  for (std::size_t i = 1; i < axes.size(); ++i) {
    if (axes[i].length != 3 && axes[i].length != 4) continue;
    Axes rest{axes, axes[i].step};
    rest.axes.erase(rest.axes.begin() + static_cast<std::ptrdiff_t>(i));
    const bool is_usual = hints.is_cell || (i + 1 == axes.size() && !array.by_columns);
    if (is_usual && axes[i].length == 3) return rest;
    if (detail_between(smoothest_lines(array.numbers, rest.axes), 0, axes[i].step) < kLittleDetail)
      return rest;
  }
  return std::nullopt;
}

/// Each face in one run of numbers, pixel by pixel or plane by plane.
std::optional<Axes> with_flattened_colour(const Array& array, std::vector<Axis> axes,
                                          const Hints& hints) {
  const auto longest = std::ranges::max_element(axes, {}, &Axis::length);
  const std::int64_t pixels = longest->length / 3, step = longest->step;
  if (longest->length % 3 != 0 || pixels < kLeastPixels ||
      (hints.size && hints.size->area() != pixels))
    return std::nullopt;
  const std::vector<Axis> faces{axes[longest == axes.begin() ? 1 : 0]};
  // In a grey picture the third number and the next are as alike as the second and the third.
  const Lines thirds{array.numbers, {pixels - 1, 3 * step}, faces};
  if (detail_between(thirds, step, 2 * step) <
      kLittleDetail * detail_between(thirds, 2 * step, 3 * step)) {
    *longest = {pixels, 3 * step};
    return Axes{axes, step};
  }
  *longest = {pixels, step};
  if (detail_between({array.numbers, *longest, faces}, 0, pixels * step) < kLittleDetail)
    return Axes{axes, pixels * step};
  return std::nullopt;
}

}  // namespace

Axes axes_of(const Array& array, const Hints& hints) {
  std::vector<Axis> axes;
  std::int64_t step = array.by_columns ? 1 : array.count();
  for (const std::int64_t length : array.shape) {
    if (!array.by_columns) step /= length;
    if (length > 1) axes.push_back({length, step});
    if (array.by_columns) step *= length;
  }
  std::optional<Axes> coloured;
  if (std::ssize(axes) >= (hints.is_colour ? 3 : 4)) {
    coloured = with_colour_axis(array, axes, hints);
  } else if (axes.size() == 2 && !hints.is_cell) {
    coloured = with_flattened_colour(array, axes, hints);
  }
  return coloured.value_or(Axes{axes});
}

}  // namespace eigenface::arrays
