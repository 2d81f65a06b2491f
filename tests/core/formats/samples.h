#pragma once

// Small picture files, written by the formats' own libraries.

#include <cstdint>
#include <string>
#include <vector>

#include "core/images/image.h"

namespace eigenface::test {

/// Smooth, so that it survives lossy formats, and different under every turn and flip.
GreyImage slope(Size size = {64, 48});

/// A file of the format with this extension, such as "jpg". `options` are those of `cv::imencode`.
std::string encoded(const GreyImage& image, const std::string& extension,
                    const std::vector<int>& options = {});

/// A file of one colour.
std::string encoded_colour(int red, int green, int blue, int alpha, const std::string& extension);

/// With a palette of all 256 greys.
std::string encoded_gif(const GreyImage& image, bool interlaced = false, int transparent = -1);

std::string encoded_tiff(const GreyImage& image, int orientation, std::uint8_t alpha = 255);

/// A palette of so many `colours`, three bytes each, must follow it.
std::string tga_header(int type, Size size, int bits, int flags, int colours = 0);

/// `value` in so many bytes, the lowest first.
std::string little_endian(std::uint64_t value, int bytes);

/// Infinite if the sizes differ.
double mean_difference(const GreyImage& a, const GreyImage& b);

}  // namespace eigenface::test
