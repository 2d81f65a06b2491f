#include <tiffio.h>

#include <array>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>

#include "core/base/limits.h"
#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

class TiffReader {
 public:
  explicit TiffReader(std::string_view bytes) : stream_{bytes} {
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, limits::kPictureBytes);
    TIFFOpenOptionsSetErrorHandlerExtR(options, note_fault, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options, note_warning, this);
    const auto close = [](thandle_t) { return 0; };
    const auto length = [](thandle_t stream) -> toff_t { return stream_of(stream).bytes.size(); };
    tiff_.reset(TIFFClientOpenExt("TIFF", "rm", &stream_, supply, supply, seek, close, length,
                                  nullptr, nullptr, options));
    TIFFOpenOptionsFree(options);
  }

  Raster read(int channels) {
    if (!tiff_) throw fault();
    const Size size = checked_size(field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                   field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    // libtiff can flip but not turn, so it is asked for the rows as they are stored.
    const int orientation = field<std::uint16_t>(TIFFTAG_ORIENTATION);
    const std::optional<int> type = deep_grey_type();
    return flattened(type ? read_deep_grey(size, *type) : read_colours(size, orientation), channels,
                     orientation);
  }

 private:
  cv::Mat read_colours(Size size, int orientation) {
    std::array<char, 1024> why{};
    if (!TIFFRGBAImageOK(tiff_.get(), why.data()))
      throw stream_.ran_out ? cut_short() : unreadable_variety(why.data());
    cv::Mat pixels(size.height, size.width, CV_8UC4);
    fault_.clear();
    const int was_read = TIFFReadRGBAImageOriented(tiff_.get(), size.width, size.height,
                                                   pixels.ptr<std::uint32_t>(), orientation, 1);
    if (!was_read || !fault_.empty()) throw fault();
    if (has_straight_alpha()) return pixels;
    // libtiff takes any extra sample for alpha. Where it is, white fills the rest of each pixel.
    const bool is_opaque = extra_sample() == EXTRASAMPLE_UNSPECIFIED;
    for (cv::Vec4b& pixel : std::span(pixels.ptr<cv::Vec4b>(), pixels.total())) {
      if (!is_opaque && pixel[3] < 255) pixel += cv::Vec4b::all(255 - pixel[3]);
      pixel[3] = 255;
    }
    return pixels;
  }

  /// OpenCV's name for the samples of a grey picture of more than 8 bits, stored row by row.
  std::optional<int> deep_grey_type() const {
    if (TIFFIsTiled(tiff_.get()) || field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) != 1 ||
        field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_MINISBLACK)
      return std::nullopt;
    const int bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format == SAMPLEFORMAT_IEEEFP && (bits == 32 || bits == 64))
      return bits == 32 ? CV_32F : CV_64F;
    if (format == SAMPLEFORMAT_IEEEFP || (bits != 16 && bits != 32)) return std::nullopt;
    if (bits == 32) return CV_32S;
    return format == SAMPLEFORMAT_INT ? CV_16S : CV_16U;
  }

  cv::Mat read_deep_grey(Size size, int type) {
    if (TIFFScanlineSize(tiff_.get()) != std::int64_t{size.width} * CV_ELEM_SIZE(type))
      throw fault();
    cv::Mat samples(size.height, size.width, type);
    fault_.clear();
    for (int y = 0; y < size.height; ++y) {
      if (TIFFReadScanline(tiff_.get(), samples.ptr(y), y) < 0 || !fault_.empty()) throw fault();
    }
    return samples;
  }

  int extra_sample() const {
    std::uint16_t count = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetField(tiff_.get(), TIFFTAG_EXTRASAMPLES, &count, &extras);
    return count > 0 ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
  }

  /// libtiff multiplies the levels by their alpha, except in grey pictures.
  bool has_straight_alpha() const {
    return extra_sample() == EXTRASAMPLE_UNASSALPHA &&
           field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) == 2 &&
           field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
  }

  static ByteStream& stream_of(thandle_t stream) { return *static_cast<ByteStream*>(stream); }

  static tmsize_t supply(thandle_t stream, void* target, tmsize_t count) {
    return static_cast<tmsize_t>(stream_of(stream).read(target, count));
  }

  static toff_t seek(thandle_t handle, toff_t offset, int origin) {
    ByteStream& stream = stream_of(handle);
    if (origin != SEEK_SET) offset += origin == SEEK_CUR ? stream.position : stream.bytes.size();
    return stream.position = offset;
  }

  static int note_fault(TIFF*, void* self, const char*, const char* pattern, va_list values) {
    std::array<char, 200> words{};
    std::vsnprintf(words.data(), words.size(), pattern, values);
    std::string& first = static_cast<TiffReader*>(self)->fault_;
    if (first.empty()) first = words.data();
    return 1;
  }

  /// Most warnings are about tags, but these decompressors warn when they make up pixels.
  static int note_warning(TIFF* tiff, void* self, const char* module, const char* pattern,
                          va_list values) {
    const std::string_view from = module ? module : "";
    if (from == "JPEGLib" || from == "PackBitsDecode" || from.starts_with("Fax")) {
      note_fault(tiff, self, module, pattern, values);
    }
    return 1;
  }

  template <typename Number>
  Number field(std::uint32_t tag) const {
    Number value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  Error fault() const { return stream_.ran_out ? cut_short() : damaged(fault_.c_str()); }

  ByteStream stream_;
  std::string fault_;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace

Raster decode_tiff(std::string_view bytes, Wanted wanted) {
  return TiffReader(bytes).read(wanted.channels);
}

}  // namespace eigenface::formats
