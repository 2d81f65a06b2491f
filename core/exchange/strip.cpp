#include "core/exchange/strip.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "core/reconstruction/reconstruction.h"
#include "core/reconstruction/series.h"

namespace eigenface {
namespace {

constexpr int kLabelledWidth = 184;
constexpr int kLabelLine = 22;

Image with_label(const Image& plane, const StripTile& tile) {
  Image page({kLabelledWidth, plane.size.height + 2 * kLabelLine + kLabelLine / 2}, 255);
  const cv::Mat canvas = view(page);
  view(plane).copyTo(canvas(
      cv::Rect((kLabelledWidth - plane.size.width) / 2, 0, plane.size.width, plane.size.height)));
  int baseline = plane.size.height;
  for (const Message& line : tile.caption) {
    constexpr double kScale = 0.55;
    const std::string text = line.text();
    const int width = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, kScale, 1, nullptr).width;
    baseline += kLabelLine;
    cv::putText(canvas, text, {(kLabelledWidth - width) / 2, baseline}, cv::FONT_HERSHEY_SIMPLEX,
                kScale, 0, 1, cv::LINE_AA);
  }
  return page;
}

std::string error_text(double mse, std::string_view measure) {
  if (measure == "mse") return fmt::format("MSE {:.1f}", mse);
  if (measure == "rmse") return fmt::format("RMSE {:.1f}", std::sqrt(mse));
  return psnr_of(mse) ? fmt::format("PSNR {:.1f} dB", *psnr_of(mse)) : "PSNR ∞";
}

}  // namespace

std::vector<int> counts_within(std::span<const int> asked, int most) {
  std::vector<int> counts;
  for (const int k : asked) {
    if (std::ranges::count(counts, std::min(k, most)) == 0) counts.push_back(std::min(k, most));
  }
  return counts;
}

std::vector<StripTile> reconstruction_strip(const Basis& basis, const FramedPicture& original,
                                            std::span<const int> counts, std::string_view measure,
                                            std::span<const Box> hidden) {
  const std::array familiarities{Message::tr("Trained on"), Message::tr("Unseen face"),
                                 Message::tr("Unseen person"), Message::tr("Not a face")};
  const Image& face = original.face;
  const Message name = original.name.empty() ? Message::tr("Original") : Message(original.name);
  std::vector<StripTile> tiles{
      {face, {name, familiarities[static_cast<int>(original.familiarity)]}}};
  if (!hidden.empty()) tiles.push_back({blacked_out(face, hidden), {Message("Hidden")}});
  const int most = counts.empty() ? 0 : std::min(std::ranges::max(counts), basis.count());
  const std::vector<float> weights = project(basis, face.pixels, most).weights;
  for (const int k : counts) {
    Reconstruction rebuilt = reconstruct_face(basis, face, k, weights);
    if (!hidden.empty()) {
      rebuilt.levels = repaired(basis, face, hidden, k);
      rebuilt.mse = hidden_mse(face, rebuilt.levels, hidden);
    }
    std::vector caption{Message(fmt::format("k = {}", k))};
    if (measure != "none")
      caption.emplace_back(error_text(rebuilt.mse, measure) + (hidden.empty() ? "" : " there"));
    tiles.push_back({to_image(rebuilt.levels, face.size), caption, rebuilt.mse});
  }
  return tiles;
}

Image draw_strip(const std::vector<StripTile>& tiles, int columns) {
  std::vector<Image> pages;
  for (const StripTile& tile : tiles) {
    const auto [width, height] = tile.picture.size;
    const double zoom = std::min(1.0 * kLabelledWidth / width, 2.0 * kLabelledWidth / height);
    const Size shown{std::max(1, cvRound(zoom * width)), std::max(1, cvRound(zoom * height))};
    pages.push_back(each_plane(cover(tile.picture, shown),
                               [&](const Image& plane) { return with_label(plane, tile); }));
  }
  return montage(pages, columns);
}

}  // namespace eigenface
