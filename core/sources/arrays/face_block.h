#pragma once

// Which of an array's axes are a picture's. Files seldom say, but neighbouring pixels are alike:
// of all the ways to read the numbers, the right one gives the smoothest pictures.

#include <optional>
#include <set>
#include <vector>

#include "core/sources/arrays/array.h"
#include "core/sources/reading.h"

namespace eigenface::arrays {

/// What is known besides the numbers.
struct Hints {
  std::optional<Size> size{};
  std::set<std::int64_t> label_counts{};  ///< The lengths of the arrays that may be labels.
  enum class End { Unknown, First, Last } label_end = End::Unknown;
  bool is_cell = false;    ///< It may be a single face.
  bool is_colour = false;  ///< For a cell with three axes: the last is red, green and blue.
};

/// Where one face lies among an array's numbers.
struct StoredFace {
  const Numbers* numbers = nullptr;
  std::int64_t start = 0;
  Size size;
  std::int64_t x_step = 0;
  std::int64_t y_step = 0;
  std::int64_t colour_step = 0;  ///< 0 for grey.
};

/// The faces of one array, which must outlive them.
struct FaceBlock {
  const Array* array = nullptr;
  std::vector<StoredFace> faces{};
  bool is_flat = false;  ///< No size was stored.
  /// What the array itself suggests, the likeliest first.
  std::vector<Reading> labellings{};
};

/// Nothing if the array holds no faces.
std::optional<FaceBlock> find_faces(const Array& array, const Hints& hints);

/// For faces that lie in a grid, row by row: a person in each row, or if asked in each column.
std::vector<Reading> by_rows_or_columns(const std::vector<std::int64_t>& row_lengths);

}  // namespace eigenface::arrays
