#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/sources/arrays/arrangement.h"

namespace eigenface::arrays {

/// One way to name the faces: a person for each.
struct Labelling {
  std::string name;  ///< What chooses it.
  std::vector<std::string> people;
  Message note;  ///< Says that it was taken.
};

/// The faces of one array, which must outlive them.
struct FaceBlock {
  const Array* array = nullptr;
  std::vector<StoredFace> faces{};
  bool is_flat = false;  ///< No size was stored.
  /// What the array itself suggests, the likeliest first.
  std::vector<Labelling> labellings{};
};

/// Nothing if the array holds no faces.
std::optional<FaceBlock> find_faces(const Array& array, const Hints& hints);

/// For faces that lie in a grid, row by row: a person in each row, or else in each column.
std::vector<Labelling> by_rows_or_columns(const std::vector<std::int64_t>& row_lengths);

}  // namespace eigenface::arrays
