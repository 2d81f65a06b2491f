#include "core/features/patch_features.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>

#include "core/images/align.h"
#include "core/linalg/gram.h"

namespace eigenface {
namespace {

constexpr double kZeroByte = 128;

cv::Mat as_row(std::span<const std::uint8_t> bytes) {
  return {1, static_cast<int>(bytes.size()), CV_8U, const_cast<std::uint8_t*>(bytes.data())};
}

cv::Mat face_in(std::span<const std::uint8_t> description) {
  return as_row(description.first(kPatchFeatures));
}

void write_direction(const std::vector<float>& vector, std::span<std::uint8_t> bytes) {
  cv::Mat(vector).reshape(1, 1).convertTo(as_row(bytes), CV_8U,
                                          127 / cv::norm(vector, cv::NORM_INF), kZeroByte);
}

/// The product of two rows about 128, from the product and the sums of their bytes.
double centred_product(double product, double sums) {
  return product - kZeroByte * sums + kZeroByte * kZeroByte * kPatchFeatures;
}

std::vector<float> unit_vector_of(const GreyImage& warped) {
  const Crowd& crowd = shipped_crowd();
  return without_crowd(patch_histograms(warped, crowd.filters), crowd);
}

}  // namespace

GreyImage warp_face(const GreyImage& picture, const FaceLocation& location,
                    const FaceFinder& finder) {
  const std::vector<Point> landmarks = finder.find_landmarks(picture, location);
  if (landmarks.empty()) return align(picture, eyes_of(location), kWarpedEyes, kWarpedSize);
  static const ShapeWarp warp(shipped_crowd().shape);
  return warp(picture, landmarks);
}

std::vector<std::uint8_t> describe_patches(const GreyImage& warped) {
  const Crowd& crowd = shipped_crowd();
  const std::vector<float> histograms = patch_histograms(warped, crowd.filters);
  std::vector<std::uint8_t> bytes(kDescriptionBytes);
  write_direction(without_crowd(histograms, crowd), std::span(bytes).first(kPatchFeatures));
  write_direction(conditions_of(histograms, crowd), std::span(bytes).last(kConditions));
  return bytes;
}

std::vector<float> conditions_in(std::span<const std::uint8_t> description) {
  std::vector<float> conditions;
  as_row(description.last(kConditions)).convertTo(conditions, CV_32F, 1, -kZeroByte);
  cv::normalize(conditions, conditions);
  return conditions;
}

Matrix<double> patch_agreement(const GreyImage& a, const GreyImage& b) {
  const std::vector<float> first = unit_vector_of(a);
  const std::vector<float> second = unit_vector_of(b);
  Matrix<double> agreement(kBlockRows, kBlockColumns);
  for (int block = 0; block < kPooledBlocks; ++block) {
    const float* counts = &first[block * kCountsInBlock];
    const double product =
        std::inner_product(counts, counts + kCountsInBlock, &second[block * kCountsInBlock], 0.0);
    const int column = block % kPooledColumns;
    agreement(block / kPooledColumns, column) += product / 2;
    agreement(block / kPooledColumns, kBlockColumns - 1 - column) += product / 2;
  }
  return agreement;
}

PatchVectors::PatchVectors(std::shared_ptr<const ByteMatrix> bytes) : bytes_(std::move(bytes)) {
  for (int face = 0; face < count(); ++face) totals_.push_back(totals_of(row(face)));
}

PatchVectors::Totals PatchVectors::totals_of(std::span<const std::uint8_t> bytes) {
  const cv::Mat face = face_in(bytes);
  const double sum = cv::sum(face)[0];
  return {sum, std::sqrt(std::max(1.0, centred_product(face.dot(face), 2 * sum)))};
}

double PatchVectors::cosine(double product, const Totals& a, const Totals& b) {
  return centred_product(product, a.sum + b.sum) / (a.length * b.length);
}

Matrix<double> PatchVectors::cosines(const Job& job) const {
  Matrix<double> all(count(), count());
  if (count() == 0) return all;
  const SymmetricMatrix products =
      exact_gram(bytes_->corner(count(), kPatchFeatures), Lines::Rows, job.quiet());
  for (int r = 0; r < count(); ++r) {
    for (int c = 0; c <= r; ++c)
      all(r, c) = all(c, r) = cosine(products(r, c), totals_[r], totals_[c]);
  }
  return all;
}

std::vector<double> PatchVectors::cosines_with(std::span<const std::uint8_t> probe) const {
  const Totals own = totals_of(probe);
  std::vector<double> all;
  for (int face = 0; face < count(); ++face)
    all.push_back(cosine(face_in(probe).dot(face_in(row(face))), own, totals_[face]));
  return all;
}

}  // namespace eigenface
