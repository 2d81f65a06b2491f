#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/images/image.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// The fault of the machine, not of the file: with more memory it would have been read.
struct OutOfMemory : Error {
  explicit OutOfMemory(std::string file);
};

inline constexpr std::int64_t kFullSize = std::numeric_limits<std::int64_t>::max();

/// Decodes a picture, known by its content, to upright 8-bit grey. Throws an `Error` that carries
/// `name` and the cause when the bytes are no picture, damaged or past a limit. It reads JPEG, PNG,
/// GIF, BMP, TIFF, WebP, HEIC, AVIF, TGA, PBM, PGM and PPM. Transparent pixels are laid on white.
/// One of more than `most_pixels` is reduced, which for a JPEG saves time and memory.
GreyImage decode_image(std::string_view bytes, const std::string& name,
                       std::int64_t most_pixels = kFullSize);
GreyImage read_image(const std::filesystem::path& path, std::int64_t most_pixels = kFullSize);

/// The same in colour, and of the same size. A grey file gives three equal channels.
ColourImage decode_colour_image(std::string_view bytes, const std::string& name,
                                std::int64_t most_pixels = kFullSize);
ColourImage read_colour_image(const std::filesystem::path& path,
                              std::int64_t most_pixels = kFullSize);

/// So many bytes from the start of a file tell what it is.
inline constexpr int kSignatureBytes = 64;

/// Whether a file that starts with these bytes is in a format that `decode_image` reads.
bool is_picture(std::string_view start);

/// Throws as `decode_image` would for a file that is no picture or too long, so that the rest of it
/// need not be read.
void check_picture_start(std::string_view start, std::uintmax_t file_bytes,
                         const std::string& name);

/// The bytes of a file, which `check_picture_start` may refuse first.
std::string read_picture_file(const std::filesystem::path& path);

/// The first bytes of a regular file; empty if it cannot be read.
std::string read_signature(const std::filesystem::path& path, std::int64_t most = kSignatureBytes);

/// The bytes of a PNG file.
std::string encode_png(const Image& image);
std::string encode_png(const ColourImage& image);

}  // namespace eigenface
#pragma GCC visibility pop
