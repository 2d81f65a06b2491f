#include "core/images/formats/decoding.h"

#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/base/limits.h"
#include "core/images/opencv_view.h"

namespace eigenface::formats {
namespace {

template <int Channels>
void flatten_row(const std::uint8_t* pixel, int width, std::uint8_t* grey) {
  for (int x = 0; x < width; ++x, pixel += Channels) {
    const int level = Channels < 3 ? pixel[0] : luma(pixel[0], pixel[1], pixel[2]);
    const int alpha = Channels % 2 == 0 ? pixel[Channels - 1] : 255;
    grey[x] = on_background(level, alpha);
  }
}

}  // namespace

Error cut_short() {
  return {ErrorKind::Damaged, Message::tr("The picture is cut short."),
          Message::tr("Copy or download it again.")};
}

Error damaged(const Message& detail) {
  return {ErrorKind::Damaged, Message::tr("The picture is damaged ({0}).").with(detail),
          Message::tr("Copy or download it again.")};
}

Error damaged(const char* detail) {
  // A library may quote the damaged bytes, which need not be text.
  std::string words = detail;
  std::erase_if(words, [](char c) { return c < ' ' || c > '~'; });
  return damaged(Message(words));
}

Error unreadable_variety(const std::string& variety) {
  return {ErrorKind::Unsupported,
          Message::tr("This kind of picture cannot be read ({0}).").with(variety),
          Message::tr("Save it as PNG or JPEG.")};
}

Size checked_size(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) throw damaged(Message::tr("it has no width or no height"));
  if (std::max(width, height) > limits::kPictureSide || width * height > limits::kPicturePixels) {
    throw Error(ErrorKind::TooLarge,
                Message::tr("The picture has {0}x{1} pixels; the limit is {2} million, and {3} on "
                            "a side.")
                    .with(width, height, limits::kPicturePixels / 1'000'000, limits::kPictureSide),
                Message::tr("Save a smaller copy."));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

GreyImage flattened(const std::uint8_t* samples, Size size, int channels, std::size_t stride) {
  constexpr std::array kRowFlatteners{flatten_row<1>, flatten_row<2>, flatten_row<3>,
                                      flatten_row<4>};
  const auto flatten = kRowFlatteners.at(channels - 1);
  GreyImage image(size);
  for (int y = 0; y < size.height; ++y) flatten(samples + y * stride, size.width, &image.at(0, y));
  return image;
}

int exif_orientation(std::string_view exif) {
  if (exif.empty()) return 1;
  // JPEG puts this mark before the block, and libexif expects it; PNG and WebP leave it out.
  const std::string mark("Exif\0\0", 6);
  const std::string block = (exif.starts_with(mark) ? "" : mark) + std::string(exif);
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(unsigned_bytes(block), block.size()), exif_data_unref);
  if (!data) throw std::bad_alloc();
  const ExifEntry* tag = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (!tag || tag->format != EXIF_FORMAT_SHORT || tag->size < 2) return 1;
  return exif_get_short(tag->data, exif_data_get_byte_order(data.get()));
}

GreyImage upright(GreyImage stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  // Tags 5 to 8 are tags 1 to 4 after rows and columns have changed places.
  if (orientation >= 5) {
    GreyImage transposed({stored.size.height, stored.size.width});
    cv::transpose(view(stored), view(transposed));
    stored = std::move(transposed);
    orientation -= 4;
  }
  constexpr int kSideways = 1, kBothWays = -1, kUpsideDown = 0;
  constexpr std::array kFlips{kSideways, kBothWays, kUpsideDown};
  if (orientation > 1) cv::flip(view(stored), view(stored), kFlips.at(orientation - 2));
  return stored;
}

std::size_t ByteStream::read(void* target, std::size_t count) {
  const std::size_t copied =
      position < bytes.size() ? bytes.copy(static_cast<char*>(target), count, position) : 0;
  position += copied;
  ran_out = ran_out || copied < count;
  return copied;
}

}  // namespace eigenface::formats
