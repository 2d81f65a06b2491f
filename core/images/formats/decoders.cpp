#include "core/images/formats/decoders.h"

#include <libexif/exif-data.h>

#include <memory>

#include "core/base/limits.h"

namespace eigenface::formats {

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

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int length) {
  if (offset + length > bytes.size()) throw cut_short();
  std::uint32_t value = 0;
  for (int i = length - 1; i >= 0; --i) value = value << 8 | unsigned_bytes(bytes)[offset + i];
  return value;
}

std::size_t ByteStream::read(void* target, std::size_t count) {
  const std::size_t copied =
      position < bytes.size() ? bytes.copy(static_cast<char*>(target), count, position) : 0;
  position += copied;
  ran_out = ran_out || copied < count;
  return copied;
}

}  // namespace eigenface::formats
