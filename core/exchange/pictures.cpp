#include "core/exchange/pictures.h"

#include <algorithm>
#include <array>

#include "core/base/unicode.h"
#include "core/images/codec.h"
#include "core/project/project_file.h"
#include "core/sources/pictures.h"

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
  FaceImage picture = read_face(path, in_colour);
  picture.name = path;
  return {.images = {picture}};
}

}  // namespace eigenface
