#include "core/recognition/trials.h"

#include <algorithm>
#include <chrono>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "core/images/opencv_view.h"

namespace eigenface {
namespace {

/// Small enough that noise and a slight move hardly show.
cv::Mat burst_thumbnail(std::span<const std::uint8_t> face, Size size) {
  const cv::Mat pixels(static_cast<int>(face.size()) / size.width, size.width, CV_8U,
                       const_cast<std::uint8_t*>(face.data()));
  cv::Mat thumbnail;
  cv::resize(pixels, thumbnail, {32, 32}, 0, 0, cv::INTER_AREA);
  return pattern_of(thumbnail);
}

/// A picture joins the burst of the latest one that it nearly repeats.
Bursts bursts_of(const Samples& samples, Size size, const std::vector<int>& rows) {
  constexpr double kLeastCorrelation = 0.98;
  Bursts bursts;
  std::vector<std::pair<cv::Mat, std::size_t>> seen;
  for (const int row : rows) {
    if (samples.entries[row].mirrored) continue;
    const cv::Mat thumbnail = burst_thumbnail(samples.pixels.row(row), size);
    const auto repeated = std::find_if(seen.rbegin(), seen.rend(), [&](const auto& earlier) {
      return thumbnail.dot(earlier.first) >= kLeastCorrelation;
    });
    const std::size_t burst = repeated == seen.rend() ? bursts.size() : repeated->second;
    if (burst == bursts.size()) bursts.emplace_back();
    bursts[burst].push_back(row);
    seen.emplace_back(thumbnail, burst);
  }
  return bursts;
}

}  // namespace

std::vector<int> with_mirrors(const Samples& samples, std::span<const int> rows) {
  std::vector<int> all;
  for (const int row : rows) {
    all.push_back(row);
    if (row + 1 < samples.rows() && samples.entries[row + 1].mirrored) all.push_back(row + 1);
  }
  return all;
}

std::vector<Bursts> bursts_by_person(const Samples& samples, Size size) {
  std::vector<Bursts> bursts;
  for (const std::vector<int>& rows : rows_of_each(samples.people))
    bursts.push_back(bursts_of(samples, size, rows));
  return bursts;
}

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace eigenface
