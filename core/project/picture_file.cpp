#include "core/project/picture_file.h"

#include "core/base/limits.h"
#include "core/images/codec.h"

namespace eigenface {
namespace {

bool has_hue(const ColourImage& picture) {
  const std::vector<std::uint8_t>& levels = picture.pixels;
  for (std::size_t i = 0; i < levels.size(); i += 3) {
    if (levels[i] != levels[i + 1] || levels[i] != levels[i + 2]) return true;
  }
  return false;
}

}  // namespace

FaceImage read_face_image(const std::filesystem::path& path, bool in_colour) {
  FaceImage image = make_face_image({}, {}, read_reduced_image(path, limits::kKeptPixels));
  if (!in_colour) return image;
  ColourImage colour = read_colour_image(path, limits::kKeptPixels);
  if (has_hue(colour)) image.colour = std::make_shared<ColourImage>(std::move(colour));
  return image;
}

}  // namespace eigenface
