#pragma once

#include <span>

#include "core/images/image.h"

namespace eigenface {

/// The eyes if they are known, otherwise where they usually are in such a box.
Eyes eyes_of(const FaceLocation& location);

/// The centres of the eyes among dlib's 68 landmarks.
Eyes eyes_among(std::span<const Point> points);

/// Where face cropping puts the eyes in a picture of this size.
Eyes standard_eyes(Size size);

/// Where `point` goes under the turn, scale and shift that take the eyes at `from` to `to`.
Point carried(Point point, const Eyes& from, const Eyes& to);

/// Turns, scales and shifts the picture so that the eyes at `from` land at `to`.
Image align(const Image& picture, const Eyes& from, const Eyes& to, Size size);

}  // namespace eigenface
