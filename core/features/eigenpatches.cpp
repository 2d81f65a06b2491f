#include "core/features/eigenpatches.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "core/features/shape_warp.h"
#include "core/images/opencv_view.h"
#include "core/linalg/sign.h"
#include "core/linalg/symmetric_eigen.h"

namespace eigenface {
namespace {

constexpr int kPatchPixels = kPatchSide * kPatchSide;

cv::Mat as_patch(std::span<const float> filter) {
  return {kPatchSide, kPatchSide, CV_32F, const_cast<float*>(filter.data())};
}

cv::Mat filtered(const cv::Mat& picture, std::span<const float> filter) {
  cv::Mat response;
  cv::filter2D(picture, response, CV_32F, as_patch(filter));
  return response;
}

/// Adds p pᵀ for patches p of the picture and of its mirror image, each less its own mean.
void add_scatter(const cv::Mat& picture, cv::Mat& scatter) {
  constexpr int kStride = 5;
  cv::Mat patches;
  cv::Mat flipped;
  for (int y = 0; y + kPatchSide <= picture.rows; y += kStride) {
    for (int x = 0; x + kPatchSide <= picture.cols; x += kStride) {
      const cv::Mat square = picture({x, y, kPatchSide, kPatchSide});
      const cv::Mat patch = square - cv::mean(square);
      cv::flip(patch, flipped, 1);
      patches.push_back(patch.reshape(1, 1));
      patches.push_back(flipped.reshape(1, 1));
    }
  }
  cv::accumulate(cv::Mat(patches.t() * patches), scatter);
}

Matrix<float> leading_patches(const std::vector<cv::Mat>& pictures, int count, const Job& job) {
  Matrix<double> scatter(kPatchPixels, kPatchPixels);
  cv::Mat sum(kPatchPixels, kPatchPixels, CV_64F, scatter.data());
  for (const cv::Mat& picture : pictures) {
    job.throw_if_stopped();
    add_scatter(picture, sum);
  }
  const Eigenpairs pairs = solve_symmetric(scatter, count, job);
  Matrix<float> filters(count, kPatchPixels);
  std::ranges::copy(pairs.vectors.values(), filters.data());
  for (int i = 0; i < count; ++i) make_largest_positive(filters.row(i));
  return filters;
}

bool is_negated_by_mirror(std::span<const float> filter) {
  cv::Mat flipped;
  cv::flip(as_patch(filter), flipped, 1);
  return flipped.dot(as_patch(filter)) < 0;
}

/// The bits of a code that change when the face is mirrored.
int bits_flipped_by_mirror(const PatchFilters& filters, int first) {
  int bits = 0;
  for (int second = 0; second < kSecondFilters; ++second) {
    const bool flips = is_negated_by_mirror(filters.first.row(first)) !=
                       is_negated_by_mirror(filters.second.row(second));
    bits |= static_cast<int>(flips) << second;
  }
  return bits;
}

using CodeCounts = std::array<std::uint16_t, kPatchCodes>;

/// The counts in squares of half a block, pooled with the mirror image's.
Matrix<CodeCounts> count_cells(const GreyImage& codes, int flipped_bits) {
  const auto [width, height] = codes.size;
  Matrix<CodeCounts> cells(height / kBlockStep, width / kBlockStep);
  for (int y = 0; y < height; ++y) {
    const std::span<CodeCounts> row = cells.row(y / kBlockStep);
    for (int x = 0; x < (kPooledColumns + 1) * kBlockStep; ++x) {
      ++row[x / kBlockStep][codes.at(x, y)];
      ++row[x / kBlockStep][codes.at(width - 1 - x, y) ^ flipped_bits];
    }
  }
  return cells;
}

}  // namespace

PatchFilters learn_filters(std::span<const GreyImage> faces, const Job& job) {
  std::vector<cv::Mat> pictures;
  for (const GreyImage& face : faces) pictures.push_back(less_own_mean(view(face)));
  PatchFilters filters{leading_patches(pictures, kFirstFilters, job), {}};
  std::vector<cv::Mat> responses;
  for (const cv::Mat& picture : pictures) {
    for (int i = 0; i < kFirstFilters; ++i)
      responses.push_back(filtered(picture, filters.first.row(i)));
  }
  filters.second = leading_patches(responses, kSecondFilters, job);
  return filters;
}

std::vector<float> filter_response(const GreyImage& face, std::span<const float> filter) {
  return filtered(less_own_mean(view(face)), filter).reshape(1, 1);
}

std::vector<GreyImage> patch_codes(const GreyImage& face, const PatchFilters& filters) {
  const cv::Mat levels = less_own_mean(view(face));
  std::vector<GreyImage> maps;
  cv::Mat positive;
  for (int first = 0; first < kFirstFilters; ++first) {
    const cv::Mat response = filtered(levels, filters.first.row(first));
    cv::Mat codes = view(maps.emplace_back(face.size));
    for (int second = 0; second < kSecondFilters; ++second) {
      cv::compare(filtered(response, filters.second.row(second)), 0, positive, cv::CMP_GT);
      codes |= positive & (1 << second);
    }
  }
  return maps;
}

std::vector<float> patch_histograms(const GreyImage& face, const PatchFilters& filters) {
  CV_Assert(face.size == kWarpedSize);
  std::vector<float> counts(kPatchFeatures);
  const std::vector<GreyImage> maps = patch_codes(face, filters);
  for (int first = 0; first < kFirstFilters; ++first) {
    const Matrix<CodeCounts> cells =
        count_cells(maps[first], bits_flipped_by_mirror(filters, first));
    for (int block = 0; block < kPooledBlocks; ++block) {
      const int row = block / kPooledColumns;
      const int column = block % kPooledColumns;
      // The middle block is its own mirror image, so it holds each count twice.
      const float share = column == kPooledColumns - 1 ? 0.5F : 1;
      float* histogram = &counts[block * kCountsInBlock + first * kPatchCodes];
      for (int code = 0; code < kPatchCodes; ++code) {
        histogram[code] = share * (cells(row, column)[code] + cells(row, column + 1)[code] +
                                   cells(row + 1, column)[code] + cells(row + 1, column + 1)[code]);
      }
    }
  }
  cv::sqrt(counts, counts);
  cv::normalize(counts, counts);
  return counts;
}

}  // namespace eigenface
