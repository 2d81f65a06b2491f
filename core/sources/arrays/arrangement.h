#pragma once

// Which of an array's axes are a picture's. Files seldom say, but neighbouring pixels are alike:
// of all the ways to read the numbers, the right one gives the smoothest pictures.

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/images/image.h"
#include "core/sources/arrays/array.h"

namespace eigenface::arrays {

/// What is known besides the numbers.
struct Hints {
  std::optional<Size> size{};
  std::set<std::int64_t> label_counts{};  ///< The lengths of the arrays that may be labels.
  enum class End { Unknown, First, Last } label_end = End::Unknown;
  bool is_cell = false;    ///< It may be a single face.
  bool is_colour = false;  ///< For a cell with three axes: the last is red, green and blue.
};

struct Arrangement {
  bool leads = false;  ///< The picture's axes come before those that count the faces.
  /// For a flattened picture; otherwise it has two axes.
  struct Flat {
    Size size;
    bool by_columns = false;
    int before = 0;  ///< Numbers before and after the pixels, such as a label.
    int after = 0;
  };
  std::optional<Flat> flat{};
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

struct StoredFaces {
  std::vector<StoredFace> faces;
  /// Where the faces themselves form a grid, such as people by images, so many are in each row.
  std::int64_t row_length = 0;
};

/// Nothing if no reading of the numbers looks like pictures.
std::optional<Arrangement> find_arrangement(const Array& array, const Hints& hints);

/// No faces if the arrangement does not fit this array.
StoredFaces arranged(const Array& array, const Arrangement& arrangement, const Hints& hints);

}  // namespace eigenface::arrays
