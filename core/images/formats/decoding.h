#pragma once

// What the decoders share.

#include <csetjmp>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/images/image.h"

namespace eigenface::formats {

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
