#include "core/lessons/coarse_faces.h"

#include <algorithm>
#include <utility>

#include "core/base/eigen_view.h"
#include "core/lessons/sample.h"

namespace eigenface::lessons {
namespace {

/// The rounded mean of one cell of a grid that is laid over the face.
std::uint8_t cell_level(const Image& face, Size grid, int column, int row) {
  const int left = column * face.size.width / grid.width;
  const int top = row * face.size.height / grid.height;
  const int right = std::max(left + 1, (column + 1) * face.size.width / grid.width);
  const int bottom = std::max(top + 1, (row + 1) * face.size.height / grid.height);
  int sum = 0;
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) sum += face.at(x, y);
  }
  const int count = (right - left) * (bottom - top);
  return static_cast<std::uint8_t>((sum + count / 2) / count);
}

CoarseFaces coarsened(const FaceSet& sample, Size grid, const Job& job) {
  ByteMatrix rows(sample.size(), static_cast<int>(grid.area()));
  for (int i = 0; i < rows.rows(); ++i) {
    for (int d = 0; d < rows.columns(); ++d) {
      rows(i, d) = cell_level(*sample.images[i].original, grid, d % grid.width, d / grid.width);
    }
  }
  PcaFit fit = fit_pca(rows, {.components = {.count = 2}}, job.quiet());
  return {grid, std::move(rows), std::move(fit)};
}

void point_like(const PcaFit& model, PcaFit& fit) {
  for (int j = 0; j < std::min(model.basis.count(), fit.basis.count()); ++j) {
    auto weights = view(fit.training.weights).col(j);
    if (weights.dot(view(model.training.weights).col(j)) >= 0) continue;
    weights *= -1;
    view(fit.basis.components).row(j) *= -1;
  }
}

}  // namespace

PixelLadder climb_pixel_ladder(const FaceSet& sample, const Job& job) {
  const Size full = face_size(sample);
  PixelLadder ladder{sample, coarsened(sample, {2, 1}, job), coarsened(sample, {1, 3}, job)};
  for (int width = 2; 3 * width / 2 < full.width; width *= 2) {
    const int height = std::max(1, (width * full.height + full.width / 2) / full.width);
    ladder.rungs.push_back(coarsened(sample, {width, height}, job));
  }
  ladder.rungs.push_back(coarsened(sample, full, job));
  for (CoarseFaces& rung : ladder.rungs) point_like(ladder.rungs.back().fit, rung.fit);
  return ladder;
}

}  // namespace eigenface::lessons
