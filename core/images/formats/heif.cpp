#include <libheif/heif.h>

#include <memory>

#include "core/base/limits.h"
#include "core/images/formats/decoders.h"
#include "core/images/formats/decoding.h"

namespace eigenface::formats {
namespace {

void check_heif(const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_End_of_data) throw cut_short();
  if (error.code == heif_error_Unsupported_feature) throw unreadable_variety("HEIF");
  throw damaged(error.message);
}

/// The file is a row of boxes that each begin with their length. libheif takes a file that ends
/// inside one for a file that lacks it.
bool ends_inside_a_box(std::string_view bytes) {
  while (bytes.size() >= 8) {
    std::size_t length = 0;
    for (int i = 0; i < 4; ++i) length = length << 8 | unsigned_bytes(bytes)[i];
    if (length < 8) return false;  // Open-ended, or longer than 32 bits can say.
    if (length > bytes.size()) return true;
    bytes.remove_prefix(length);
  }
  return !bytes.empty();
}

GreyImage decode_primary_image(std::string_view bytes) {
  const std::unique_ptr<heif_context, void (*)(heif_context*)> context(heif_context_alloc(),
                                                                       heif_context_free);
  // The header's size is checked below, with a clearer message.
  heif_context_set_maximum_image_size_limit(context.get(), limits::kPictureSide);
  heif_context_set_max_decoding_threads(context.get(), 0);
  check_heif(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(),
                                                        nullptr));
  heif_image_handle* handle = nullptr;
  check_heif(heif_context_get_primary_image_handle(context.get(), &handle));
  const std::shared_ptr<heif_image_handle> handle_owner(handle, heif_image_handle_release);
  checked_size(heif_image_handle_get_ispe_width(handle), heif_image_handle_get_ispe_height(handle));

  // libheif turns the picture upright, by the file's own boxes, which overrule EXIF.
  const bool has_alpha = heif_image_handle_has_alpha_channel(handle) != 0;
  const std::shared_ptr<heif_decoding_options> options(heif_decoding_options_alloc(),
                                                       heif_decoding_options_free);
  options->convert_hdr_to_8bit = 1;
  options->decoder_id = "aom";  // Preferred for AVIF, because dav1d prints about damaged files.
  heif_image* image = nullptr;
  check_heif(heif_decode_image(
      handle, &image, heif_colorspace_RGB,
      has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, options.get()));
  const std::shared_ptr<heif_image> image_owner(image, heif_image_release);
  const Size size = checked_size(heif_image_get_width(image, heif_channel_interleaved),
                                 heif_image_get_height(image, heif_channel_interleaved));
  int stride = 0;
  const auto* samples = heif_image_get_plane_readonly(image, heif_channel_interleaved, &stride);
  return flattened(samples, size, has_alpha ? 4 : 3, stride);
}

}  // namespace

GreyImage decode_heif(std::string_view bytes) {
  try {
    return decode_primary_image(bytes);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Damaged && ends_inside_a_box(bytes)) throw cut_short();
    throw;
  }
}

}  // namespace eigenface::formats
