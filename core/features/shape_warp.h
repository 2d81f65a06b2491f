#pragma once

#include <span>

#include "core/base/matrix.h"
#include "core/images/image.h"

namespace eigenface {

/// Patches always see a face at this size, with these eyes.
inline constexpr Size kWarpedSize{80, 96};
inline constexpr Eyes kWarpedEyes{{22, 30}, {58, 30}};

inline constexpr int kLandmarks = 68;

/// Bends a face so that its landmarks land on those of one fixed shape: a thin-plate spline. After
/// it, the same place is the same part of every face, however the head was turned.
class ShapeWarp {
 public:
  explicit ShapeWarp(std::span<const Point> shape);

  /// `landmarks` are in the picture, one for each point of the shape.
  GreyImage operator()(const GreyImage& picture, std::span<const Point> landmarks) const;

 private:
  /// Where a warped pixel comes from is a weighted sum of the landmarks: a row for each pixel.
  Matrix<float> weights_;
  double spread_;
};

}  // namespace eigenface
