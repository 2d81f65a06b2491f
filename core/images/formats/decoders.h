#pragma once

// One decoder for each format. OpenCV's would be shorter, but it gives wrong pixels for some
// damaged files, prints to the terminal about others, and cannot tell a size before allocating it.
//
// Each returns the first picture of its file, upright, and throws an `Error` without a file name.

#include <string_view>

#include "core/images/formats/raster.h"

namespace eigenface::formats {

struct Wanted {
  int channels;  ///< 1 or 3.
  /// A decoder that can save work by it reduces the picture to this many pixels.
  std::int64_t most_pixels;
};

Raster decode_bmp(std::string_view bytes, Wanted wanted);
Raster decode_gif(std::string_view bytes, Wanted wanted);
/// HEIC and AVIF.
Raster decode_heif(std::string_view bytes, Wanted wanted);
Raster decode_jpeg(std::string_view bytes, Wanted wanted);
Raster decode_png(std::string_view bytes, Wanted wanted);
/// PBM, PGM and PPM, binary or text.
Raster decode_pnm(std::string_view bytes, Wanted wanted);
Raster decode_tga(std::string_view bytes, Wanted wanted);
Raster decode_tiff(std::string_view bytes, Wanted wanted);
Raster decode_webp(std::string_view bytes, Wanted wanted);

/// TGA has no signature, so this asks whether the first 18 bytes agree with each other as a header.
bool is_tga(std::string_view start);

}  // namespace eigenface::formats
