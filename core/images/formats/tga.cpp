#include <array>
#include <vector>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

constexpr std::size_t kTgaHeaderBytes = 18;

enum class TgaKind : std::uint32_t { Palette = 1, Colour = 2, Grey = 3 };

bool is_tga_colour_depth(int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; }

struct TgaHeader {
  std::string_view bytes;
  int comment_bytes = field(0, 1);
  int palettes = field(1, 1);
  TgaKind kind = static_cast<TgaKind>(field(2, 1) & ~8);
  bool has_runs = (field(2, 1) & 8) != 0;
  int first_colour = field(3, 2);
  int colours = field(5, 2);
  int colour_bits = field(7, 1);
  Size size{field(12, 2), field(14, 2)};
  int bits = field(16, 1);
  int flags = field(17, 1);

  int field(int at, int length) const { return static_cast<int>(little_endian(bytes, at, length)); }

  bool is_valid() const {
    const bool palette_fits = palettes == 1 ? colours > 0 && is_tga_colour_depth(colour_bits)
                                            : palettes == 0 && colours == 0;
    if (!palette_fits || size.area() == 0 || flags >= 64 || alpha_bits() > 8) return false;
    if (kind == TgaKind::Colour) return is_tga_colour_depth(bits);
    return (bits == 8 || bits == 16) &&
           (kind == TgaKind::Grey || (kind == TgaKind::Palette && palettes == 1));
  }

  int alpha_bits() const { return flags & 15; }
  /// As EXIF numbers them. Two flags tell the corner of the first pixel.
  int orientation() const { return std::array{4, 3, 1, 2}[flags >> 4]; }
};

class TgaReader {
 public:
  TgaReader(std::string_view bytes, int channels) : header_{bytes}, channels_(channels) {}

  Raster read() {
    const Size size = checked_size(header_.size.width, header_.size.height);
    for (int i = 0; i < header_.colours; ++i) palette_.push_back(take_colour(header_.colour_bits));
    constexpr int kLongestRun = 128;
    if (size.area() / (header_.has_runs ? kLongestRun : 1) > std::ssize(header_.bytes))
      throw cut_short();
    Raster image{size, channels_, header_.orientation()};
    for (std::int64_t done = 0; done < size.area();) {
      // A packet is one pixel to repeat, or so many single ones. It may run on into the next row.
      const std::uint32_t packet = header_.has_runs ? take(8) : 0;
      const std::int64_t end = done + packet % kLongestRun + 1;
      if (end > size.area()) throw damaged(Message::tr("its pixels cannot be unpacked"));
      const cv::Vec3b first = take_pixel();
      image.set(done++, first);
      while (done < end) image.set(done++, packet >= kLongestRun ? first : take_pixel());
    }
    return image;
  }

 private:
  std::uint32_t take(int bits) {
    const int length = (bits + 7) / 8;
    at_ += length;
    return little_endian(header_.bytes, at_ - length, length);
  }

  cv::Vec3b take_colour(int bits) {
    const std::uint32_t value = take(bits);
    if (bits <= 16) {
      const auto level = [&](int shift) { return ((value >> shift & 31) * 255 + 15) / 31; };
      return make_pixel(channels_, level(10), level(5), level(0));
    }
    const int alpha = bits == 32 && header_.alpha_bits() == 8 ? value >> 24 : 255;
    return make_pixel(channels_, value >> 16 & 255, value >> 8 & 255, value & 255, alpha);
  }

  cv::Vec3b take_pixel() {
    if (header_.kind == TgaKind::Colour) return take_colour(header_.bits);
    const std::uint32_t value = take(header_.bits);
    if (header_.kind == TgaKind::Grey) {
      return cv::Vec3b::all(laid_on(255, value & 255, header_.bits == 16 ? value >> 8 : 255));
    }
    const std::uint32_t index = value - header_.first_colour;
    if (index >= palette_.size()) throw damaged(Message::tr("a colour is not in its palette"));
    return palette_[index];
  }

  TgaHeader header_;
  int channels_;
  std::size_t at_ = kTgaHeaderBytes + header_.comment_bytes;
  std::vector<cv::Vec3b> palette_;
};

}  // namespace

bool is_tga(std::string_view start) {
  return start.size() >= kTgaHeaderBytes && TgaHeader{start}.is_valid();
}

Raster decode_tga(std::string_view bytes, Wanted wanted) {
  return TgaReader(bytes, wanted.channels).read();
}

}  // namespace eigenface::formats
