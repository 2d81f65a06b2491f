#include <cstdlib>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "core/images/formats/decoders.h"
#include "core/images/formats/decoding.h"

// OpenCV decodes the pixels. It prints when it meets a fault, so the faults are found here first.

namespace eigenface::formats {
namespace {

enum class BmpPacking : std::uint32_t { Plain, Runs8, Runs4, Masks };

struct BmpHeader {
  Size size;
  std::size_t pixels_start = 0;
  std::uint32_t bits = 0;
  BmpPacking packing = BmpPacking::Plain;
  bool has_alpha = false;
};

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int length = 4) {
  if (offset + length > bytes.size()) throw cut_short();
  std::uint32_t value = 0;
  for (int i = length - 1; i >= 0; --i) value = value << 8 | unsigned_bytes(bytes)[offset + i];
  return value;
}

BmpHeader read_bmp_header(std::string_view bytes) {
  const auto field = [&](std::size_t offset) { return little_endian(bytes, offset); };
  const std::uint32_t length = field(14);
  if (length < 40) throw unreadable_variety("OS/2 BMP");
  BmpHeader header;
  const std::int64_t height = static_cast<std::int32_t>(field(22));  // Negative when top-down.
  header.size = checked_size(static_cast<std::int32_t>(field(18)), std::abs(height));
  header.pixels_start = field(10);
  header.bits = little_endian(bytes, 28, 2);
  header.packing = static_cast<BmpPacking>(field(30));
  if (header.packing > BmpPacking::Masks) throw unreadable_variety("BMP");
  const bool has_masks = header.packing == BmpPacking::Masks;
  header.has_alpha = has_masks && header.bits == 32 && length >= 56 && field(66) != 0;

  std::uint64_t colours = 0;
  if (header.bits <= 8) colours = field(46) != 0 ? field(46) : 1U << header.bits;
  if (colours > 256 || 14 + length + 4 * colours > header.pixels_start) {
    throw damaged(Message::tr("its header is not valid"));
  }
  if (header.pixels_start > bytes.size()) throw cut_short();
  // OpenCV ignores the masks of 32-bit pixels, and looks for those of 16-bit ones after the header.
  if (has_masks && (header.bits == 32 ? field(54) != 0xFF0000 || field(62) != 0xFF
                                      : header.pixels_start < 26 + length)) {
    throw unreadable_variety("BMP");
  }
  return header;
}

/// Follows run-length codes to the mark that ends them.
void check_bmp_runs(std::string_view runs, std::uint32_t bits) {
  constexpr std::uint32_t kEnd = 1, kJump = 2;
  for (std::size_t at = 0;; at += 2) {
    const std::uint32_t code = little_endian(runs, at + 1, 1);
    if (runs[at] != 0) continue;
    if (code == kEnd) return;
    at += code == kJump ? 2 : (code * bits + 15) / 16 * 2;
  }
}

}  // namespace

GreyImage decode_bmp(std::string_view bytes) {
  const BmpHeader header = read_bmp_header(bytes);
  const std::string_view pixels = bytes.substr(header.pixels_start);
  const std::size_t stride = (std::size_t{header.bits} * header.size.width + 31) / 32 * 4;
  if (header.packing == BmpPacking::Runs8 || header.packing == BmpPacking::Runs4) {
    check_bmp_runs(pixels, header.bits);
  } else if (pixels.size() < stride * header.size.height) {
    throw cut_short();
  }
  cv::Mat picture =
      cv::imdecode(cv::_InputArray(unsigned_bytes(bytes), static_cast<int>(bytes.size())),
                   header.has_alpha ? cv::IMREAD_UNCHANGED : cv::IMREAD_COLOR);
  if (picture.empty()) throw damaged(Message::tr("its pixels cannot be unpacked"));
  cv::cvtColor(picture, picture, picture.channels() == 4 ? cv::COLOR_BGRA2RGBA : cv::COLOR_BGR2RGB);
  return flattened(picture.data, header.size, picture.channels(), picture.step);
}

}  // namespace eigenface::formats
