#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <vector>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

enum class BmpPacking : std::uint32_t { Plain, Runs8, Runs4, Masks };

/// The bits that `mask` picks, on the scale 0 to 255. A channel that is absent is full.
std::uint8_t masked_level(std::uint32_t pixel, std::uint32_t mask) {
  if (mask == 0) return 255;
  return static_cast<std::uint8_t>(((pixel & mask) * std::uint64_t{255} + mask / 2) / mask);
}

class BmpReader {
 public:
  BmpReader(std::string_view bytes, int channels)
      : bytes_(bytes), channels_(channels), pixels_start_(field(10)), header_length_(field(14)) {
    if (header_length_ < 40) throw unreadable_variety("OS/2 BMP");
    const std::int64_t height = static_cast<std::int32_t>(field(22));
    size_ = checked_size(static_cast<std::int32_t>(field(18)), std::abs(height));
    constexpr int kAsStored = 1, kUpsideDown = 4;
    orientation_ = height < 0 ? kAsStored : kUpsideDown;
    bits_ = field(28) & 0xFFFF;
    packing_ = static_cast<BmpPacking>(field(30));
    if (packing_ > BmpPacking::Masks || bits_ > 32) throw unreadable_variety("BMP");
    if ((bits_ != 24 && !std::has_single_bit(bits_)) || pixels_start_ < 14 + header_length_ ||
        (packing_ == BmpPacking::Runs8 && bits_ != 8) ||
        (packing_ == BmpPacking::Runs4 && bits_ != 4)) {
      throw damaged(Message::tr("its header is not valid"));
    }
  }

  Raster read() {
    bits_ <= 8 ? read_palette() : read_masks();
    const bool has_runs = packing_ == BmpPacking::Runs8 || packing_ == BmpPacking::Runs4;
    return has_runs ? read_runs() : read_rows();
  }

 private:
  std::uint32_t field(std::size_t offset) const { return little_endian(bytes_, offset); }

  void read_palette() {
    const std::size_t start = 14 + header_length_;
    for (std::size_t at = start; at + 4 <= pixels_start_ && palette_.size() < 256; at += 4) {
      const std::uint32_t colour = field(at);
      palette_.push_back(
          make_pixel(channels_, colour >> 16 & 255, colour >> 8 & 255, colour & 255));
    }
  }

  void read_masks() {
    if (packing_ == BmpPacking::Masks) {
      masks_ = {field(54), field(58), field(62), header_length_ >= 56 ? field(66) : 0};
    } else if (bits_ == 16) {
      masks_ = {0x7C00, 0x03E0, 0x001F, 0};
    }
    // Many programs declare an alpha channel and leave it at zero.
    bool uses_alpha = bits_ != 32;
    for (std::int64_t i = 0; masks_[3] != 0 && !uses_alpha && i < size_.area(); ++i)
      uses_alpha = (field(pixels_start_ + 4 * i) & masks_[3]) != 0;
    if (!uses_alpha) masks_[3] = 0;
  }

  /// Pixel `x` of those that are packed from byte `start` on.
  cv::Vec3b pixel_at(std::size_t start, std::size_t x) const {
    const std::size_t bit = x * bits_;
    const std::uint32_t pixel = little_endian(bytes_, start + bit / 8, std::max(1U, bits_ / 8));
    if (bits_ > 8) {
      const auto level = [&](int channel) { return masked_level(pixel, masks_[channel]); };
      return make_pixel(channels_, level(0), level(1), level(2), level(3));
    }
    const std::uint32_t index = pixel >> (8 - bits_ - bit % 8) & ((1U << bits_) - 1);
    if (index >= palette_.size()) throw damaged(Message::tr("a colour is not in its palette"));
    return palette_[index];
  }

  Raster read_rows() const {
    const std::size_t stride = (std::size_t{bits_} * size_.width + 31) / 32 * 4;
    if (pixels_start_ + stride * size_.height > bytes_.size()) throw cut_short();
    Raster image{size_, channels_, orientation_};
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x)
        image.set(y * size_.width + x, pixel_at(pixels_start_ + y * stride, x));
    }
    return image;
  }

  /// Pairs of a count and a pixel. A count of zero makes the second byte a command.
  Raster read_runs() const {
    constexpr std::uint32_t kEndOfRow = 0, kEndOfPicture = 1, kJump = 2;
    Raster image{size_, channels_, orientation_};
    std::int64_t x = 0, y = 0;
    const auto put = [&](const cv::Vec3b& pixel) {
      // Some programs also pack the padding at the end of a row.
      if (y >= size_.height || x >= size_.width + 8)
        throw damaged(Message::tr("its pixels cannot be unpacked"));
      if (x < size_.width) image.set(y * size_.width + x, pixel);
      ++x;
    };
    for (std::size_t at = pixels_start_;; at += 2) {
      const std::uint32_t count = little_endian(bytes_, at, 1);
      const std::uint32_t command = little_endian(bytes_, at + 1, 1);
      if (count > 0) {
        for (std::uint32_t i = 0; i < count; ++i) put(pixel_at(at + 1, i % (8 / bits_)));
      } else if (command == kEndOfPicture) {
        return image;
      } else if (command == kEndOfRow) {
        x = 0;
        ++y;
      } else if (command == kJump) {
        at += 2;
        x += little_endian(bytes_, at, 1);
        y += little_endian(bytes_, at + 1, 1);
      } else {  // So many single pixels, padded to a whole pair.
        for (std::uint32_t i = 0; i < command; ++i) put(pixel_at(at + 2, i));
        at += (command * bits_ + 15) / 16 * 2;
      }
    }
  }

  std::string_view bytes_;
  int channels_;
  std::size_t pixels_start_;
  std::size_t header_length_;
  Size size_;
  int orientation_ = 1;
  std::uint32_t bits_ = 0;
  BmpPacking packing_ = BmpPacking::Plain;
  std::vector<cv::Vec3b> palette_;
  std::array<std::uint32_t, 4> masks_{0xFF0000, 0xFF00, 0xFF, 0};  ///< Red, green, blue, alpha.
};

}  // namespace

Raster decode_bmp(std::string_view bytes, Wanted wanted) {
  return BmpReader(bytes, wanted.channels).read();
}

}  // namespace eigenface::formats
