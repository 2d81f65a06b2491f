#include <array>
#include <cstdio>
#include <vector>

// These two need <cstdio> before them, and each other in this order.
#include <jpeglib.h>

#include <jerror.h>

#include "core/images/formats/decoders.h"
#include "core/images/transform.h"

namespace eigenface::formats {
namespace {

/// libjpeg only warns of missing or scrambled data, and makes up the pixels. Spare bytes before a
/// marker, which webcams and scanners leave, cost none.
bool is_harmless_warning(int code) {
  return code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
         code == JWRN_NOT_SEQUENTIAL;
}

/// libjpeg decodes at a half, a quarter or an eighth of the size by leaving out the finest waves.
int jpeg_reduction(Size full, Size kept) {
  int divisor = 8;
  while (full.width / divisor < kept.width || full.height / divisor < kept.height) divisor /= 2;
  return divisor;
}

class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&faults_);
    jpeg_.client_data = this;
    faults_.error_exit = [](j_common_ptr jpeg) { std::longjmp(reader_of(jpeg).escape_, 1); };
    faults_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0 && !is_harmless_warning(jpeg->err->msg_code)) jpeg->err->error_exit(jpeg);
    };
  }
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Raster read(Wanted wanted) {
    run([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, unsigned_bytes(bytes_), bytes_.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
    });
    const Size size = checked_size(jpeg_.image_width, jpeg_.image_height);
    const bool has_inks = jpeg_.num_components == 4;
    jpeg_.out_color_space = has_inks ? JCS_CMYK : wanted.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = jpeg_reduction(size, reduced_size(size, wanted.most_pixels));
    run([&] { jpeg_start_decompress(&jpeg_); });

    const int width = static_cast<int>(jpeg_.output_width);
    Raster image{
        {width, static_cast<int>(jpeg_.output_height)}, wanted.channels, exif_orientation(exif())};
    image.full_size = size;
    std::vector<cv::Vec4b> inks(has_inks ? width : 0);
    run([&] {
      for (std::int64_t at = 0; at < image.size.area(); at += width) {
        JSAMPROW row = has_inks ? inks[0].val : &image.bytes[at * image.channels];
        jpeg_read_scanlines(&jpeg_, &row, 1);
        // CMYK is stored inverted, as Photoshop does it, which makes it RGB with an alpha on black.
        for (std::int64_t index = at; const cv::Vec4b& ink : inks)
          image.set(index++, make_pixel(image.channels, ink[0], ink[1], ink[2], ink[3], 0));
      }
      jpeg_finish_decompress(&jpeg_);
    });
    return image;
  }

 private:
  static JpegReader& reader_of(j_common_ptr jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  std::string_view exif() const {
    for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker; marker = marker->next) {
      const std::string_view block(reinterpret_cast<char*>(marker->data), marker->data_length);
      if (block.starts_with("Exif")) return block;
    }
    return {};
  }

  void run(const auto& calls) {
    if (completes(escape_, calls)) return;
    const int code = faults_.msg_code;
    if (code == JWRN_JPEG_EOF) throw cut_short();
    if (code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (code == JERR_IMAGE_TOO_BIG) checked_size(jpeg_.image_width, jpeg_.image_height);
    std::array<char, JMSG_LENGTH_MAX> words{};
    faults_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), words.data());
    if (code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED) {
      throw unreadable_variety(words.data());
    }
    throw damaged(words.data());
  }

  std::string_view bytes_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr faults_{};
  std::jmp_buf escape_{};
};

}  // namespace

Raster decode_jpeg(std::string_view bytes, Wanted wanted) { return JpegReader(bytes).read(wanted); }

}  // namespace eigenface::formats
