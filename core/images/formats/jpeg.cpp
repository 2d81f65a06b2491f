#include <array>
#include <cstdio>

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

  Raster read(int channels, std::int64_t most_pixels) {
    run([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, unsigned_bytes(bytes_), bytes_.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
    });
    const Size size = checked_size(jpeg_.image_width, jpeg_.image_height);
    const int orientation = exif_orientation(exif());
    const bool has_inks = jpeg_.num_components == 4;
    jpeg_.out_color_space = has_inks ? JCS_CMYK : channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = jpeg_reduction(size, reduced_size(size, most_pixels));
    run([&] { jpeg_start_decompress(&jpeg_); });

    cv::Mat pixels(static_cast<int>(jpeg_.output_height), static_cast<int>(jpeg_.output_width),
                   CV_8UC(jpeg_.output_components));
    run([&] {
      for (int y = 0; y < pixels.rows; ++y) {
        JSAMPROW row = pixels.ptr(y);
        jpeg_read_scanlines(&jpeg_, &row, 1);
      }
      jpeg_finish_decompress(&jpeg_);
    });
    // CMYK is stored inverted, as Photoshop does it, which makes it RGB with an alpha over black.
    return {.pixels = pixels, .orientation = orientation, .full_size = size, .background = 0};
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

Raster decode_jpeg(std::string_view bytes, int channels, std::int64_t most_pixels) {
  return JpegReader(bytes).read(channels, most_pixels);
}

}  // namespace eigenface::formats
