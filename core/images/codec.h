#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/images/image.h"

namespace eigenface {

/// Decodes a picture, known by its content, to upright 8-bit grey at full size. Throws an `Error`
/// that carries `name` and the cause when the bytes are no picture, damaged or past a limit.
GreyImage decode_image(std::string_view bytes, const std::string& name);
GreyImage read_image(const std::filesystem::path& path);

/// The bytes of a PNG file.
std::string encode_png(const GreyImage& image);

}  // namespace eigenface
