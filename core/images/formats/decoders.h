#pragma once

// One decoder for each format. OpenCV's would be shorter, but it gives wrong pixels for some
// damaged files, prints to the terminal about others, and cannot tell a size before allocating it.
//
// Each returns the first picture of its file, and throws an `Error` without a file name.

#include <algorithm>
#include <csetjmp>
#include <cstdint>
#include <opencv2/core.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/images/image.h"

namespace eigenface::formats {

struct Wanted {
  int channels;              ///< 1 or 3.
  std::int64_t most_pixels;  ///< A decoder may leave out the detail beyond so many.
};

/// Its bytes become those of the image, so that a large photo is never in memory twice.
struct Raster {
  Size size;
  int channels;         ///< 1 or 3.
  int orientation = 1;  ///< EXIF's tag, 1 to 8.
  std::vector<std::uint8_t> bytes = std::vector<std::uint8_t>(size.area() * channels, 255);
  Size full_size = size;  ///< Larger, if the decoder has left out detail.

  cv::Mat view() { return {size.height, size.width, CV_8UC(channels), bytes.data()}; }

  /// Pixels count row by row. A grey one is in the first byte.
  void set(std::int64_t index, const cv::Vec3b& pixel) {
    if (channels == 1) {
      bytes[index] = pixel[0];
    } else {
      std::copy_n(pixel.val, 3, &bytes[3 * index]);
    }
  }
};

/// What shows of a level that is only so opaque.
inline std::uint8_t laid_on(int background, int level, int alpha) {
  return static_cast<std::uint8_t>((level * alpha + background * (255 - alpha) + 127) / 255);
}

/// Grey has the weights of Rec. 601, rounded as OpenCV does.
inline cv::Vec3b make_pixel(int channels, int red, int green, int blue, int alpha = 255,
                            int background = 255) {
  const auto laid = [&](int level) { return laid_on(background, level, alpha); };
  if (channels == 1) return {laid((9798 * red + 19235 * green + 3735 * blue + 16384) >> 15), 0, 0};
  return {laid(red), laid(green), laid(blue)};
}

/// From grey, grey and alpha, RGB or RGBA, laid on white. Without alpha they may be of any depth.
Raster flattened(const cv::Mat& samples, int channels, int orientation = 1);
Raster upright(Raster stored);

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

// What the decoders share.

Error cut_short();
Error damaged(const Message& detail);
/// With a library's own words for the fault.
Error damaged(const char* detail);
/// For a sound file of a variety that is not read.
Error unreadable_variety(const std::string& variety);

/// The size that a header states, unless it is empty or past the limit. Call it before allocating.
Size checked_size(std::int64_t width, std::int64_t height);

/// The orientation tag of an EXIF block, 1 to 8; 1 if there is none.
int exif_orientation(std::string_view exif);

inline const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// The number in `length` bytes from `offset` on. Throws if the file ends before them.
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int length = 4);

/// Hands a library the bytes of a file piece by piece.
struct ByteStream {
  std::string_view bytes;
  std::size_t position = 0;
  bool ran_out = false;

  /// Returns how many it copied.
  std::size_t read(void* target, std::size_t count);
};

/// Runs calls to a C library that reports a fault by jumping to `escape`, and tells whether they
/// completed. The jump skips destructors, so `calls` must own nothing.
template <typename Calls>
bool completes(std::jmp_buf& escape, const Calls& calls) {
  if (setjmp(escape) != 0) return false;
  calls();
  return true;
}

}  // namespace eigenface::formats
