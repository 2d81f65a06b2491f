#include <png.h>
#include <zlib.h>

#include <new>

#include "core/images/codec.h"
#include "core/images/formats/decoders.h"
#include "core/images/planes.h"

namespace eigenface {
namespace {

std::string png_of(Size size, int channels, const std::vector<std::uint8_t>& pixels) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string bytes;
  const auto append = [](png_structp writer, png_bytep piece, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))
        ->append(reinterpret_cast<char*>(piece), count);
  };
  const bool written =
      info && formats::completes(png_jmpbuf(png), [&] {
        png_set_write_fn(png, &bytes, append, [](png_structp) {});
        // On photos this is several times faster than the default, and hardly larger.
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
        png_set_compression_strategy(png, Z_RLE);
        png_set_IHDR(png, info, size.width, size.height, 8,
                     channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png, info);
        for (std::size_t at = 0; at < pixels.size(); at += size.width * channels)
          png_write_row(png, &pixels[at]);
        png_write_end(png, nullptr);
      });
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::bad_alloc();
  return bytes;
}

}  // namespace

std::string encode_png(const Image& image) {
  return plane_count(image) > 1 ? encode_png(to_colour(image))
                                : png_of(image.size, 1, image.pixels);
}

std::string encode_png(const ColourImage& image) { return png_of(image.size, 3, image.pixels); }

}  // namespace eigenface
