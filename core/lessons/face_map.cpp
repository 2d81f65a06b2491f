#include "core/lessons/face_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

#include "core/base/error.h"
#include "core/decomposition/pca/pca.h"
#include "core/images/opencv_view.h"
#include "core/images/transform.h"
#include "core/lessons/lesson_split.h"
#include "core/lessons/sample.h"

namespace eigenface::lessons {
namespace {

constexpr int kWindowPixels = 650;
constexpr int kMapComponents = 12;
constexpr int kWidestPhoto = 8;  // Times its height.

void even_out(std::span<std::uint8_t> pixels) {
  const auto count = static_cast<double>(pixels.size());
  const double mean = std::accumulate(pixels.begin(), pixels.end(), 0.0) / count;
  const double squares = std::inner_product(pixels.begin(), pixels.end(), pixels.begin(), 0.0);
  const double gain = 50 / std::sqrt(std::max(1.0, squares / count - mean * mean));
  for (std::uint8_t& level : pixels) {
    level = static_cast<std::uint8_t>(std::clamp(128 + gain * (level - mean), 0.0, 255.0));
  }
}

Basis window_basis(const FaceSet& sample, Size window, const Job& job) {
  ByteMatrix rows = flatten(resized(sample, window));
  for (int i = 0; i < rows.rows(); ++i) even_out(rows.row(i));
  return fit_pca(rows, {.components = {.count = kMapComponents}}, job.quiet()).basis;
}

void map_row(FaceMap& map, const Basis& basis, int top, const Job& job) {
  ByteMatrix windows(map.residuals.columns(), basis.dimensions());
  for (int left = 0; left < windows.rows(); ++left) {
    for (int y = 0; y < map.window.height; ++y) {
      std::copy_n(&map.photo.at(left, top + y), map.window.width,
                  &windows(left, y * map.window.width));
    }
    even_out(windows.row(left));
  }
  const Projections seen = project(basis, windows, basis.count(), job);
  for (int left = 0; left < windows.rows(); ++left) {
    map.residuals(top, left) =
        static_cast<float>(residual(seen.weights.row(left), seen.squared_lengths[left]));
  }
}

/// Adds the closest window that barely overlaps the best so far, if there is one.
void add_next_best(FaceMap& map) {
  std::optional<Box> next;
  for (int y = 0; y < map.residuals.rows(); ++y) {
    for (int x = 0; x < map.residuals.columns(); ++x) {
      const auto overlaps = [&](const Box& box) {
        return std::abs(x - box.x) < 0.8 * box.width && std::abs(y - box.y) < 0.8 * box.height;
      };
      const bool closer = !next || map.residuals(y, x) < map.residuals(next->y, next->x);
      if (closer && std::ranges::none_of(map.best, overlaps))
        next = Box{x, y, map.window.width, map.window.height};
    }
  }
  if (next) map.best.push_back(*next);
}

}  // namespace

FaceMap map_faces(const FaceSet& sample, const GreyImage& photo, double face_height,
                  const Job& job) {
  const Size window = reduced_size(face_size(sample), kWindowPixels);
  const auto height = static_cast<int>(std::lround(window.height / face_height));
  const double width = 1.0 * height * photo.size.width / photo.size.height;
  if (width < window.width || height < window.height || width > kWidestPhoto * height) {
    throw Error(ErrorKind::Unsupported,
                Message::tr("This photo is too narrow or too wide to search at this face height."),
                Message::tr("Choose a smaller face height, or crop the photo."));
  }
  FaceMap map{cover(photo, {static_cast<int>(std::lround(width)), height}), window};
  map.residuals = {height - window.height + 1, map.photo.size.width - window.width + 1};
  const Basis basis = window_basis(sample, window, job);
  parallel_for(map.residuals.rows(), job, [&](int top) { map_row(map, basis, top, job.serial()); });
  for (int i = 0; i < 3; ++i) add_next_best(map);
  return map;
}

GreyImage take_group_photo(FaceSet& sample) {
  constexpr std::array kPlaces{Point{0.1, 0.2}, Point{0.5, 0.85}, Point{0.9, 0.35}};
  const Size face = face_size(sample);
  const auto height = static_cast<int>(face.height / kGroupFaceHeight);
  GreyImage photo = clutter({std::max(4 * height / 3, 4 * face.width), height}, 1);
  const std::ptrdiff_t stride = sample.size() / 3;
  for (int i = 2; i >= 0; --i) {
    const auto guest = sample.images.begin() + i * stride;
    const auto left = static_cast<int>(kPlaces[i].x * (photo.size.width - face.width));
    const auto top = static_cast<int>(kPlaces[i].y * (height - face.height));
    view(*guest->original).copyTo(view(photo)(cv::Rect(left, top, face.width, face.height)));
    if (stride > 2) sample.images.erase(guest);
  }
  return photo;
}

}  // namespace eigenface::lessons
