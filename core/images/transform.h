#pragma once

#include <cstdint>
#include <span>

#include "core/images/image.h"

namespace eigenface {

/// Scales the image to cover `size` without distortion, and crops it about the centre.
Image cover(const Image& image, Size size);
ColourImage cover(const ColourImage& image, Size size);

/// Whether red, green and blue differ anywhere.
bool has_colour(const ColourImage& image);

/// The largest size of the same shape with at most `max_pixels`; `size` itself if it fits.
Size reduced_size(Size size, std::int64_t max_pixels);

Image mirrored(const Image& image);

/// Turned anticlockwise and scaled about the centre, then shifted. Edges are repeated.
Image moved(const Image& image, Point shift, double degrees, double scale);

/// The same place in a picture that was scaled by `factor`.
FaceLocation scaled(const FaceLocation& location, double factor);

/// Grey levels, rounded and clipped to bytes.
Image to_image(std::span<const float> levels, Size size);
Image to_image(std::span<const double> levels, Size size);

/// Signed values such as an eigenface: zero is middle grey, the largest magnitude black or white.
Image to_signed_image(std::span<const float> values, Size size);

/// Equal-sized images in rows of `columns`, a few white pixels apart.
Image montage(std::span<const Image> tiles, int columns);

}  // namespace eigenface
