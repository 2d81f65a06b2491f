#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/sources/arrays/face_block.h"

namespace eigenface::arrays {

struct Axis {
  std::int64_t length = 1;
  std::int64_t step = 0;
};

/// How many places the axes span, and where each of them lies. The first axis runs fastest.
std::int64_t count_of(const std::vector<Axis>& axes);
std::int64_t start_of(const std::vector<Axis>& axes, std::int64_t index);

/// Lines of numbers that all lie along one axis.
struct Lines {
  const Numbers& numbers;
  Axis along;
  std::vector<Axis> across;
};

/// The mean difference between numbers `lag` apart in a line, over a fixed sample. It keeps
/// `margin` numbers away from both ends.
double difference_at(const Lines& lines, std::int64_t lag, int margin = 0);

/// How much two sets of lines, which start `first` and `second` numbers further on, differ in their
/// steps from one number to the next, as a share of the first's steps.
double detail_between(const Lines& lines, std::int64_t first, std::int64_t second);

/// Neither side is more than three times the other.
bool has_face_shape(std::int64_t a, std::int64_t b);

struct Flattening {
  Size size;
  bool by_columns = false;
  int before = 0;  ///< Numbers before and after the pixels, such as a label.
  int after = 0;
  double roughness = 0;
};

/// How each line is a picture, if it is one. The length of a run of pixels is the divisor of their
/// number at which pixels that far apart differ least, and a face is higher than it is wide.
std::optional<Flattening> find_flattening(const Lines& lines, const Hints& hints);

struct Axes {
  std::vector<Axis> axes;  ///< Without those of length 1, and without the colours.
  std::int64_t colour_step = 0;
};

/// Finds any axis of red, green and blue. Three photos of one person lie in the same way, but only
/// the planes of one photo share their fine detail.
Axes axes_of(const Array& array, const Hints& hints);

}  // namespace eigenface::arrays
