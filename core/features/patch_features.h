#pragma once

// A face in, a vector out: warp it, count its eigenpatch codes, and take away the crowd.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/features/crowd.h"
#include "core/features/shape_warp.h"
#include "core/images/face_finder.h"

namespace eigenface {

/// The face bent onto the crowd's mean shape; without the landmark model, aligned by its eyes.
GreyImage warp_face(const GreyImage& picture, const FaceLocation& location,
                    const FaceFinder& finder);

inline constexpr int kDescriptionBytes = kPatchFeatures + kConditions;

/// The face without the crowd, and then its conditions, as bytes with 128 for zero. Of each part,
/// only the direction counts.
std::vector<std::uint8_t> describe_patches(const GreyImage& warped);

/// What each block adds to the cosine between two warped faces: `kBlockRows` x `kBlockColumns`.
Matrix<double> patch_agreement(const GreyImage& a, const GreyImage& b);

/// The conditions in a description, at length 1.
std::vector<float> conditions_in(std::span<const std::uint8_t> description);

/// Descriptions of many faces, one in each row. Their products are whole numbers, so a cosine is
/// the same on every processor.
class PatchVectors {
 public:
  explicit PatchVectors(std::shared_ptr<const ByteMatrix> bytes);

  int count() const { return bytes_->rows(); }
  std::span<const std::uint8_t> row(int face) const { return bytes_->row(face); }
  PatchVectors select(std::span<const int> rows) const {
    return PatchVectors(std::make_shared<ByteMatrix>(bytes_->select_rows(rows)));
  }

  /// Between the faces of every two rows. Their conditions play no part.
  Matrix<double> cosines(const Job& job) const;
  std::vector<double> cosines_with(std::span<const std::uint8_t> probe) const;

 private:
  struct Totals {
    double sum;     ///< Of the face's bytes.
    double length;  ///< About 128.
  };
  static Totals totals_of(std::span<const std::uint8_t> bytes);
  static double cosine(double product, const Totals& a, const Totals& b);

  std::shared_ptr<const ByteMatrix> bytes_;
  std::vector<Totals> totals_;
};

}  // namespace eigenface
