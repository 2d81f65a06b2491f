#include <png.h>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : stream_{bytes} {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Raster read(int channels) {
    if (!info_) throw std::bad_alloc();
    run([&] {
      png_set_read_fn(png_, &stream_, supply);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // Ours has a clearer message.
      png_read_info(png_, info_);
    });
    const Size size =
        checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    int passes = 0;
    run([&] {
      png_set_expand(png_);
      const bool has_alpha = (png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 ||
                             png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
      if (has_alpha) png_set_scale_16(png_);
      if (!has_alpha) png_set_swap(png_);
      passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    const int depth = png_get_bit_depth(png_, info_) == 16 ? CV_16U : CV_8U;
    cv::Mat pixels(size.height, size.width, CV_MAKETYPE(depth, png_get_channels(png_, info_)));
    run([&] {
      for (int row = 0; row < passes * size.height; ++row)
        png_read_row(png_, pixels.ptr(row % size.height), nullptr);
      png_read_end(png_, info_);
    });
    return flattened(pixels, channels, exif_orientation(exif()));
  }

 private:
  static void supply(png_structp png, png_bytep target, std::size_t count) {
    auto& stream = *static_cast<ByteStream*>(png_get_io_ptr(png));
    if (stream.read(target, count) < count) png_error(png, "");
  }

  static void fail(png_structp png, png_const_charp words) {
    auto& reader = *static_cast<PngReader*>(png_get_error_ptr(png));
    reader.fault_ = words;
    std::longjmp(reader.escape_, 1);
  }

  /// Warnings are about colour profiles and the like. A checksum guards the pixels.
  static void ignore(png_structp, png_const_charp) {}

  std::string_view exif() const {
    png_uint_32 length = 0;
    png_bytep block = nullptr;
    png_get_eXIf_1(png_, info_, &length, &block);
    return {reinterpret_cast<char*>(block), length};
  }

  void run(const auto& calls) {
    if (!completes(escape_, calls)) throw stream_.ran_out ? cut_short() : damaged(fault_.c_str());
  }

  ByteStream stream_;
  std::string fault_;
  std::jmp_buf escape_{};
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

Raster decode_png(std::string_view bytes, Wanted wanted) {
  return PngReader(bytes).read(wanted.channels);
}

}  // namespace eigenface::formats
