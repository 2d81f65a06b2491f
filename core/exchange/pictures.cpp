#include "core/exchange/pictures.h"

#include <algorithm>
#include <array>

#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/project/project_file.h"

namespace eigenface {

bool names_one_picture(const std::string& path) {
  // A damaged picture should be refused as a picture, not as a list.
  constexpr std::array kEndings{".png", ".jpg", ".jpeg", ".pgm", ".gif", ".bmp", ".webp", ".heic"};
  const std::string ending = ascii_lower_case(std::filesystem::path(path).extension().string());
  std::error_code absent;
  return is_picture(read_signature(path)) ||
         (std::ranges::count(kEndings, ending) > 0 && !std::filesystem::is_directory(path, absent));
}

FaceSet open_pictures(const std::string& path, bool in_colour, const Job& job) {
  if (!names_one_picture(path)) return open_source(path, {.color = in_colour}, job).faces;
  FaceImage picture = make_face_image(path, {}, read_reduced_image(path, limits::kKeptPixels));
  if (in_colour)
    picture.colour = std::make_shared<ColourImage>(read_colour_image(path, limits::kKeptPixels));
  return {.images = {picture}};
}

}  // namespace eigenface
