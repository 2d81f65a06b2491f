#include "core/images/planes.h"

#include <algorithm>

namespace eigenface {

int plane_count(const GreyImage& image) {
  const bool is_colour =
      !image.empty() && std::ssize(image.pixels) == kColourPlanes * image.size.area();
  return is_colour ? kColourPlanes : 1;
}

GreyImage to_planes(const ColourImage& image) {
  GreyImage planes;
  planes.size = image.size;
  planes.pixels.reserve(image.pixels.size());
  for (std::size_t plane = 0; plane < kColourPlanes; ++plane) {
    for (std::size_t at = plane; at < image.pixels.size(); at += kColourPlanes)
      planes.pixels.push_back(image.pixels[at]);
  }
  return planes;
}

ColourImage to_colour(const GreyImage& image) {
  return {image.size,
          interleaved<std::uint8_t>(with_planes(image, kColourPlanes).pixels, image.size)};
}

GreyImage luminance(const GreyImage& image) {
  if (plane_count(image) == 1) return image;
  GreyImage grey(image.size);
  const std::size_t area = grey.pixels.size();
  for (std::size_t p = 0; p < area; ++p) {
    const int thousandths =
        299 * image.pixels[p] + 587 * image.pixels[area + p] + 114 * image.pixels[2 * area + p];
    grey.pixels[p] = static_cast<std::uint8_t>((thousandths + 500) / 1000);
  }
  return grey;
}

GreyImage with_planes(GreyImage image, int count) {
  if (plane_count(image) == count) return image;
  if (count == 1) return luminance(image);
  const std::vector<std::uint8_t> grey = image.pixels;
  for (int plane = 1; plane < count; ++plane)
    image.pixels.insert(image.pixels.end(), grey.begin(), grey.end());
  return image;
}

GreyImage each_plane(const GreyImage& image,
                     const std::function<GreyImage(const GreyImage& plane)>& step) {
  if (plane_count(image) == 1) return step(image);
  GreyImage result;
  GreyImage plane(image.size);
  for (int index = 0; index < kColourPlanes; ++index) {
    std::copy_n(image.pixels.begin() + index * image.size.area(), plane.pixels.size(),
                plane.pixels.begin());
    const GreyImage done = step(plane);
    result.size = done.size;
    result.pixels.insert(result.pixels.end(), done.pixels.begin(), done.pixels.end());
  }
  return result;
}

}  // namespace eigenface
