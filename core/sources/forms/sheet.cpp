#include <algorithm>
#include <span>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/sources/arrays/face_block.h"
#include "core/sources/arrays/readers.h"
#include "core/sources/forms/forms.h"
#include "core/sources/listing/listing.h"
#include "core/sources/pictures.h"

namespace eigenface::forms {
namespace {

/// The rows of each tile. They lie between margins and gutters, which are rows of one level, if
/// that gives `count` equal tiles, and otherwise they are equal parts.
std::vector<cv::Range> rows_of_tiles(const cv::Mat& sheet, int count) {
  constexpr int kNoise = 2;
  std::vector<cv::Range> tiles;
  for (int y = 0; y < sheet.rows; ++y) {
    const std::span row(sheet.ptr(y), sheet.cols);
    if (std::ranges::all_of(row, [&](int level) { return std::abs(level - row[0]) <= kNoise; }))
      continue;
    if (tiles.empty() || tiles.back().end < y) tiles.emplace_back(y, y);
    ++tiles.back().end;
  }
  const auto is_like_first = [&](const cv::Range& tile) { return tile.size() == tiles[0].size(); };
  if (std::ssize(tiles) == count && std::ranges::all_of(tiles, is_like_first)) return tiles;
  tiles.clear();
  for (std::int64_t i = 0; i < count; ++i)
    tiles.push_back(cv::Range(0, sheet.rows / count) + static_cast<int>(i * sheet.rows / count));
  return tiles;
}

Image cut_out(const Image& sheet, cv::Range across, cv::Range down) {
  Image tile({across.size(), down.size()});
  tile.pixels.clear();
  for (int plane = 0; plane < plane_count(sheet); ++plane) {
    for (int y = down.start; y < down.end; ++y) {
      const auto row =
          sheet.pixels.begin() + plane * sheet.size.area() + std::int64_t{y} * sheet.size.width;
      tile.pixels.insert(tile.pixels.end(), row + across.start, row + across.end);
    }
  }
  return tile;
}

Size checked_grid(const Image& sheet, const SourceOptions& options, const std::string& path) {
  std::optional<Size> grid = options.grid;
  if (!grid && options.image_size) {
    grid = {sheet.size.width / options.image_size->width,
            sheet.size.height / options.image_size->height};
  }
  if (!grid) {
    throw NeedsChoice(
        "grid",
        {ErrorKind::Unsupported, path, Message::tr("It is a single picture, not a set of faces."),
         Message::tr("If it is a contact sheet, give its columns and rows, as with --grid 10x4. "
                     "Otherwise open the folder that holds the set.")});
  }
  if (grid->width < 1 || grid->height < 1 || grid->width > sheet.size.width ||
      grid->height > sheet.size.height) {
    throw NeedsChoice("grid", {ErrorKind::BadOption, path,
                               Message::tr("A picture of {0} cannot be cut into a grid of {1}.")
                                   .with(to_string(sheet.size), to_string(*grid))});
  }
  listing::check_entry_count(grid->area(), path);
  return *grid;
}

FaceSet cut_sheet(const Image& sheet, const std::string& path, const SourceOptions& options,
                  Questions& questions) {
  questions = {true, {"grid", "labels"}};
  const Size grid = checked_grid(sheet, options, path);
  if (!options.grid) questions.options.insert("image-size");
  FaceSet faces;
  std::optional<Reading> labels;
  if (options.labels != "none" && options.per_person == 0) {
    labels = settle("labels", options.labels,
                    arrays::by_rows_or_columns(std::vector<std::int64_t>(grid.height, grid.width)),
                    options, questions);
    if (options.labels.empty()) faces.notes.push_back(gives_people(*labels));
  }
  const std::vector<cv::Range> columns = rows_of_tiles(view(sheet).t(), grid.width);
  int index = 0;
  for (const cv::Range& row : rows_of_tiles(view(sheet), grid.height)) {
    for (const cv::Range& column : columns) {
      FaceImage face = face_of(cut_out(sheet, column, row), true);
      if (labels) face.person = labels->people[index];
      face.name = arrays::stem_of(path) + '/' + std::to_string(++index);
      const auto [darkest, lightest] = std::ranges::minmax(face.original->pixels);
      if (darkest == lightest) {
        faces.skipped.push_back({face.name, Message::tr("It is blank.")});
      } else {
        faces.images.push_back(std::move(face));
      }
    }
  }
  return faces;
}

}  // namespace

Interpreter open_sheet(const Opening& opening) {
  return [sheet = std::make_shared<const Image>(read_planes(opening.path, opening.options.color)),
          path = opening.path](const SourceOptions& options, Questions& questions, const Job&) {
    FaceSet faces = cut_sheet(*sheet, path, options, questions);
    listing::require_pictures(faces);
    listing::exclude(faces.images, options, faces.notes);
    return faces;
  };
}

}  // namespace eigenface::forms
