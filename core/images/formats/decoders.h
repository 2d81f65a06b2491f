#pragma once

// One decoder for each format. OpenCV's would be shorter, but it gives wrong pixels for some
// damaged files, prints to the terminal about others, and cannot tell a size before allocating it.
//
// Each returns the first picture of its file, and throws an `Error` without a file name.

#include <csetjmp>
#include <cstdint>
#include <opencv2/core.hpp>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/images/image.h"

namespace eigenface::formats {

/// A picture as its file holds it.
struct Raster {
  cv::Mat pixels;       ///< Grey, grey and alpha, RGB or RGBA. Without alpha, of any depth.
  int orientation = 1;  ///< EXIF's tag, 1 to 8.
  Size full_size{pixels.cols, pixels.rows};  ///< Larger, if the decoder has left out detail.
  int background = 255;  ///< What transparent pixels are laid on: white, or 0 for black.
};

/// Upright bytes in 1 or 3 `channels`.
cv::Mat finished(const Raster& raster, int channels);

Raster decode_bmp(std::string_view bytes);
Raster decode_gif(std::string_view bytes);
/// HEIC and AVIF.
Raster decode_heif(std::string_view bytes);
/// It saves work where only one channel or fewer pixels are wanted.
Raster decode_jpeg(std::string_view bytes, int channels, std::int64_t most_pixels);
Raster decode_png(std::string_view bytes);
/// PBM, PGM and PPM, binary or text. The pixels may still lie in `bytes`.
Raster decode_pnm(std::string_view bytes);
Raster decode_tga(std::string_view bytes);
Raster decode_tiff(std::string_view bytes);
Raster decode_webp(std::string_view bytes);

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
