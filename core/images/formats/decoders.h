#pragma once

// One decoder for each format. OpenCV's would be shorter, but it gives wrong pixels for some
// damaged files, prints to the terminal about others, and cannot tell a size before allocating it.
//
// Each returns the first picture of its file, upright, and throws an `Error` without a file name.

#include <string_view>

#include "core/images/image.h"

namespace eigenface::formats {

GreyImage decode_bmp(std::string_view bytes);
GreyImage decode_gif(std::string_view bytes);
/// HEIC and AVIF.
GreyImage decode_heif(std::string_view bytes);
GreyImage decode_jpeg(std::string_view bytes);
GreyImage decode_png(std::string_view bytes);
/// PBM, PGM and PPM, binary or text.
GreyImage decode_pnm(std::string_view bytes);
GreyImage decode_tiff(std::string_view bytes);
GreyImage decode_webp(std::string_view bytes);

}  // namespace eigenface::formats
