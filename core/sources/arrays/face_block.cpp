#include "core/sources/arrays/face_block.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/sources/arrays/flattening.h"
#include "core/sources/words.h"

namespace eigenface::arrays {
namespace {

struct Arrangement {
  bool leads = false;                ///< The picture's axes come before those that count the faces.
  std::optional<Flattening> flat{};  ///< Otherwise the picture has two axes.
};

/// The axes of one picture, and those that count the faces, the outermost first.
struct Division {
  std::vector<Axis> picture;
  std::vector<Axis> faces;
};

std::optional<Division> divide(const std::vector<Axis>& axes, bool leads, int picture_axes) {
  if (std::ssize(axes) < picture_axes) return std::nullopt;
  if (leads)
    return Division{{axes.begin(), axes.begin() + picture_axes},
                    {axes.rbegin(), axes.rend() - picture_axes}};
  return Division{{axes.end() - picture_axes, axes.end()},
                  {axes.begin(), axes.end() - picture_axes}};
}

/// Of a picture that has two axes: the larger difference between neighbours along either.
std::optional<double> roughness_of_stack(const Array& array, const Division& division,
                                         const Hints& hints) {
  constexpr int kShortestSide = 4;
  const auto [narrow, wide] = std::minmax(division.picture[0].length, division.picture[1].length);
  if (hints.size ? std::minmax<std::int64_t>({hints.size->width, hints.size->height}) !=
                       std::pair(narrow, wide)
                 : narrow < kShortestSide || !has_face_shape(narrow, wide)) {
    return std::nullopt;
  }
  double roughness = 0;
  for (const int along : {0, 1}) {
    Lines lines{array.numbers, division.picture[along], division.faces};
    lines.across.push_back(division.picture[1 - along]);
    roughness = std::max(roughness, difference_at(lines, 1));
  }
  return roughness;
}

/// The first face; nothing if the picture's axes do not fit.
std::optional<StoredFace> first_face(const Array& array, const Arrangement& arrangement,
                                     const std::vector<Axis>& picture) {
  if (const auto& flat = arrangement.flat) {
    const std::int64_t step = picture[0].step;
    if (picture[0].length != flat->before + flat->size.area() + flat->after) return std::nullopt;
    return StoredFace{&array.numbers, flat->before * step, flat->size,
                      flat->by_columns ? flat->size.height * step : step,
                      flat->by_columns ? step : flat->size.width * step};
  }
  if (std::max(picture[0].length, picture[1].length) > limits::kPictureSide) return std::nullopt;
  const Size size{static_cast<int>(picture[1].length), static_cast<int>(picture[0].length)};
  return StoredFace{&array.numbers, 0, size, picture[1].step, picture[0].step};
}

/// Nothing if no reading of the numbers looks like pictures.
std::optional<Arrangement> find_arrangement(const Array& array, const std::vector<Axis>& axes,
                                            const Hints& hints) {
  // Between readings that are about as smooth, the labels decide, and else the file's own order.
  constexpr double kFitsTheLabels = 0.5, kUsualOrder = 0.9;
  std::optional<Arrangement> best;
  double least = 0;
  for (const int picture_axes : {2, 1}) {
    for (const bool leads : {array.by_columns, !array.by_columns}) {
      const std::optional<Division> division = divide(axes, leads, picture_axes);
      if (!division || (count_of(division->faces) == 1 && !hints.is_cell)) continue;
      Arrangement arrangement{leads};
      std::optional<double> roughness;
      if (picture_axes == 2) {
        roughness = roughness_of_stack(array, *division, hints);
      } else {
        arrangement.flat =
            find_flattening({array.numbers, division->picture[0], division->faces}, hints);
        if (arrangement.flat) roughness = arrangement.flat->roughness;
      }
      if (!roughness) continue;
      if (hints.label_counts.contains(count_of(division->faces))) *roughness *= kFitsTheLabels;
      if (leads == array.by_columns) *roughness *= kUsualOrder;
      if (best && *roughness >= least) continue;
      best = arrangement;
      least = *roughness;
    }
  }
  return best;
}

/// The numbers that stand before or after each face's pixels. A row number is no label.
void add_end_labels(FaceBlock& block, const Flattening& flat) {
  const auto add = [&](const char* name, std::int64_t place, const Message& title) {
    Reading labelling{name, title};
    for (const StoredFace& face : block.faces) {
      const std::int64_t step = flat.by_columns ? face.y_step : face.x_step;
      labelling.people.push_back(number_as_label((*face.numbers)[face.start + place * step]));
    }
    const bool repeats = distinct(labelling.people) < block.faces.size();
    block.labellings.insert(repeats ? block.labellings.begin() : block.labellings.end(),
                            std::move(labelling));
  };
  if (flat.before > 0) add("first", -1, Message::tr("The number before each face's pixels"));
  if (flat.after > 0)
    add("last", flat.size.area(), Message::tr("The number after each face's pixels"));
}

/// Nothing if the arrangement does not fit this array.
std::optional<FaceBlock> arranged(const Array& array, const Axes& axes,
                                  const Arrangement& arrangement, bool is_cell) {
  const auto division = divide(axes.axes, arrangement.leads, arrangement.flat ? 1 : 2);
  auto first = division ? first_face(array, arrangement, division->picture) : std::nullopt;
  if (!first) return std::nullopt;
  first->colour_step = axes.colour_step;
  FaceBlock block{.array = &array, .is_flat = arrangement.flat.has_value()};
  // One face past the limit is enough for the caller to refuse them.
  const auto count = std::min<std::int64_t>(count_of(division->faces), limits::kSourceEntries + 1);
  const std::vector<Axis> inner_first(division->faces.rbegin(), division->faces.rend());
  for (std::int64_t i = 0; i < count; ++i)
    block.faces.emplace_back(*first).start += start_of(inner_first, i);
  if (is_cell) return block;
  // The faces themselves may form a grid, such as people by images.
  if (division->faces.size() > 1) {
    const std::int64_t row_length = count_of(division->faces) / division->faces[0].length;
    block.labellings = by_rows_or_columns(std::vector(count / row_length, row_length));
  }
  if (arrangement.flat) add_end_labels(block, *arrangement.flat);
  return block;
}

/// An earlier `arrangement` is kept if it fits.
std::optional<FaceBlock> faces_in_numbers(const Array& array, const Hints& hints,
                                          std::optional<Arrangement>& arrangement) {
  if (!array.numbers.read || array.count() == 0) return std::nullopt;
  const Axes axes = axes_of(array, hints);
  if (arrangement) {
    if (auto block = arranged(array, axes, *arrangement, hints.is_cell)) return block;
  }
  arrangement = find_arrangement(array, axes.axes, hints);
  return arrangement ? arranged(array, axes, *arrangement, hints.is_cell) : std::nullopt;
}

/// A cell holds one face or one person's faces. All are arranged as the first is.
std::optional<FaceBlock> faces_in_cells(const Array& array, Hints hints,
                                        std::optional<Arrangement>& arrangement) {
  hints.is_cell = true;
  hints.label_counts.clear();
  hints.is_colour = std::ranges::all_of(
      array.cells, [](const Array& cell) { return cell.shape.size() < 3 || cell.shape[2] == 3; });
  FaceBlock block{&array};
  const std::int64_t columns = array.is_vector() ? 1 : array.count() / array.shape[0];
  std::vector<std::int64_t> row_lengths(array.cells.size() / columns);
  for (std::size_t i = 0; i < array.cells.size() && block.faces.size() <= limits::kSourceEntries;
       ++i) {
    const Array& cell = array.cells[i];
    if (cell.count() == 0) continue;
    const std::optional<FaceBlock> part = cell.cells.empty()
                                              ? faces_in_numbers(cell, hints, arrangement)
                                              : faces_in_cells(cell, hints, arrangement);
    if (!part) return std::nullopt;
    block.faces.insert(block.faces.end(), part->faces.begin(), part->faces.end());
    block.is_flat = part->is_flat;
    row_lengths[i / columns] += std::ssize(part->faces);
  }
  if (block.faces.empty()) return std::nullopt;
  if (block.faces.size() > row_lengths.size()) block.labellings = by_rows_or_columns(row_lengths);
  return block;
}

}  // namespace

std::optional<FaceBlock> find_faces(const Array& array, const Hints& hints) {
  std::optional<Arrangement> arrangement;
  return array.cells.empty() ? faces_in_numbers(array, hints, arrangement)
                             : faces_in_cells(array, hints, arrangement);
}

std::vector<Reading> by_rows_or_columns(const std::vector<std::int64_t>& row_lengths) {
  Reading rows{"rows", Message::tr("The row in which a face lies")};
  Reading columns{"columns", Message::tr("The column in which a face lies"), {}, false};
  for (std::size_t row = 0; row < row_lengths.size(); ++row) {
    for (std::int64_t column = 0; column < row_lengths[row]; ++column) {
      rows.people.push_back(std::to_string(row + 1));
      columns.people.push_back(std::to_string(column + 1));
    }
  }
  return {std::move(rows), std::move(columns)};
}

}  // namespace eigenface::arrays
