#pragma once

// What the decoders share.

#include <csetjmp>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/images/image.h"

namespace eigenface::formats {

/// Transparent pixels are laid on white.
inline constexpr std::uint8_t kBackground = 255;

Error cut_short();
Error damaged(const Message& detail);
/// With a library's own words for the fault.
Error damaged(const char* detail);
/// For a sound file of a variety that is not read.
Error unreadable_variety(const std::string& variety);

/// The size that a header states, unless it is empty or past the limit. Call it before allocating.
Size checked_size(std::int64_t width, std::int64_t height);

/// The weights of Rec. 601, rounded as OpenCV does.
inline std::uint8_t luma(int red, int green, int blue) {
  return static_cast<std::uint8_t>((9798 * red + 19235 * green + 3735 * blue + 16384) >> 15);
}

inline std::uint8_t on_background(int level, int alpha) {
  return static_cast<std::uint8_t>((level * alpha + kBackground * (255 - alpha) + 127) / 255);
}

/// From packed bytes: grey, grey and alpha, RGB or RGBA. Rows lie `stride` bytes apart.
GreyImage flattened(const std::uint8_t* samples, Size size, int channels, std::size_t stride);

/// The orientation tag of an EXIF block, 1 to 8; 1 if there is none.
int exif_orientation(std::string_view exif);
GreyImage upright(GreyImage stored, int orientation);

inline const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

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
