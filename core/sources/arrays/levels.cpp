#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/imgproc.hpp>
#include <sstream>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/sources/arrays/faces.h"
#include "core/sources/pictures.h"

namespace eigenface::arrays {
namespace {

/// Where MATLAB has a face in each row, a face's pixels lie far apart, but each beside the same
/// pixel of the next face. Reading a batch of faces together keeps to one place in memory.
constexpr std::size_t kBatchFaces = 32;

int planes_of(const StoredFace& face) { return face.colour_step == 0 ? 1 : kColourPlanes; }

std::vector<std::span<const StoredFace>> in_batches(std::span<const StoredFace> faces) {
  std::vector<std::span<const StoredFace>> batches;
  while (!faces.empty()) {
    std::size_t count = 1;
    while (
        count < std::min(faces.size(), kBatchFaces) && faces[count].numbers == faces[0].numbers &&
        faces[count].start - faces[count - 1].start < std::min(faces[0].x_step, faces[0].y_step)) {
      ++count;
    }
    batches.push_back(faces.first(count));
    faces = faces.subspan(count);
  }
  return batches;
}

/// Calls `visit(face, pixel, value)`, with the pixels counted row by row and plane by plane.
void for_each_value(std::span<const StoredFace> batch, const auto& visit) {
  const StoredFace& shape = batch[0];
  std::int64_t pixel = 0;
  for (int plane = 0; plane < planes_of(shape); ++plane) {
    for (int y = 0; y < shape.size.height; ++y) {
      for (int x = 0; x < shape.size.width; ++x, ++pixel) {
        const std::int64_t offset = plane * shape.colour_step + y * shape.y_step + x * shape.x_step;
        for (std::size_t i = 0; i < batch.size(); ++i) {
          visit(i, pixel, (*shape.numbers)[batch[i].start + offset]);
        }
      }
    }
  }
}

struct Range {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
};

Range range_of(std::span<const std::span<const StoredFace>> batches, const Job& job) {
  std::vector<Range> ranges(batches.size());
  const auto measure = [&](int b) {
    Range range;
    for_each_value(batches[b], [&](std::size_t, std::int64_t, double value) {
      if (std::isfinite(value)) range = {std::min(range.low, value), std::max(range.high, value)};
    });
    ranges[b] = range;
  };
  parallel_for(static_cast<int>(batches.size()), job, measure, Message::tr("Reading pixels"));
  return {std::ranges::min(ranges, {}, &Range::low).low,
          std::ranges::max(ranges, {}, &Range::high).high};
}

/// The values that become black and white. Resizing leaves some a little beyond them.
Range black_and_white(Range found, const SourceOptions& options, FaceSet& faces) {
  constexpr double kOvershoot = 0.15;
  const auto lies_within = [&](double white) {
    return found.low >= -kOvershoot * white && found.high <= (1 + kOvershoot) * white;
  };
  constexpr double kDimmestWhite = 0.5, kDimmestLevel = 32;
  Range earlier;
  if (options.like.contains("levels"))
    std::istringstream(options.like.at("levels")) >> earlier.low >> earlier.high;
  // Other faces of the same set reach about as far, whatever their own range suggests.
  const double span = earlier.high - earlier.low, reach = found.high - found.low;
  if (span > 0 && reach > span / 4 && reach < span * 4) {
    found = earlier;
  } else if (lies_within(1) && found.high >= kDimmestWhite) {
    faces.notes.push_back(
        Message::tr("The values 0 to 1 are read as the grey levels 0 to 255, so "
                    "eigenvalues are 255² times those of the stored numbers."));
    return {0, 1};
  } else if ((lies_within(255) && found.high >= kDimmestLevel) || !(found.low < found.high)) {
    return {0, 255};
  }
  faces.import_choices["levels"] = fmt::format("{} {}", found.low, found.high);
  faces.notes.push_back(
      Message::tr("The values run from {0} to {1}, and are stretched to the grey levels 0 to 255.")
          .with(found.low, found.high));
  return found;
}

}  // namespace

void make_pictures(std::span<const StoredFace> stored, const SourceOptions& options, FaceSet& faces,
                   const Job& job) {
  const std::vector<std::span<const StoredFace>> batches = in_batches(stored);
  const Range range = black_and_white(range_of(batches, job), options, faces);
  const double gain = 255 / (range.high - range.low);
  faces.images.resize(stored.size());
  const auto convert = [&](int b) {
    const std::span<const StoredFace> batch = batches[b];
    std::vector<Image> pictures(batch.size(),
                                with_planes(Image(batch[0].size), planes_of(batch[0])));
    std::vector<bool> has_gap(batch.size());
    for_each_value(batch, [&](std::size_t i, std::int64_t pixel, double value) {
      const double level = (value - range.low) * gain + 0.5;
      if (std::isfinite(level)) {
        pictures[i].pixels[pixel] = static_cast<std::uint8_t>(std::clamp(level, 0.0, 255.0));
      } else {
        has_gap[i] = true;
      }
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (!has_gap[i])
        faces.images[&batch[i] - stored.data()] = face_of(std::move(pictures[i]), options.color);
    }
  };
  parallel_for(static_cast<int>(batches.size()), job, convert, Message::tr("Reading pictures"));
}

bool lie_on_their_side(std::span<const FaceImage> faces) {
  const Size size = faces[0].original->size;
  cv::Mat sum = cv::Mat::zeros(size.height, size.width, CV_64F);
  for (const FaceImage& face : faces) {
    if (face.original->size != size) return false;
    cv::accumulate(view(*face.original), sum);
  }
  cv::Mat mirrored, upside_down;
  cv::flip(sum, mirrored, 1);
  cv::flip(sum, upside_down, 0);
  // Light from one side spoils the symmetry, so a high shape takes more to turn it.
  const double doubt = 10 * size.height <= 11 * size.width ? 1 : 3;
  return doubt * cv::norm(sum, upside_down, cv::NORM_L1) < cv::norm(sum, mirrored, cv::NORM_L1);
}

}  // namespace eigenface::arrays
