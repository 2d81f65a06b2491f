#include <algorithm>
#include <array>
#include <memory>

#include "core/base/limits.h"
#include "core/images/formats/decoders.h"

#ifdef EIGENFACE_WITHOUT_HEIF

namespace eigenface::formats {

Raster decode_heif(std::string_view /*bytes*/, Wanted /*wanted*/) {
  throw Error(
      ErrorKind::Unsupported,
      Message::tr("HEIC and AVIF pictures need libheif, and this program was built without it."),
      Message::tr("Save it as PNG or JPEG, or install libheif and build again."));
}

}  // namespace eigenface::formats

#else

#include <libheif/heif.h>

namespace eigenface::formats {
namespace {

void check_heif(const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_End_of_data) throw cut_short();
  if (error.code == heif_error_Plugin_loading_error ||
      error.subcode == heif_suberror_Unsupported_codec) {
    throw Error(ErrorKind::Unsupported, Message::tr("libheif has no decoder for this picture."),
                Message::tr("Save it as PNG or JPEG, or install libheif's plugin: "
                            "libheif-plugin-libde265 for HEIC, libheif-plugin-aomdec for AVIF."));
  }
  if (error.code == heif_error_Unsupported_feature) throw unreadable_variety("HEIF");
  throw damaged(error.message);
}

std::size_t box_length(std::string_view box) {
  std::size_t length = 0;
  for (const char byte : box.substr(0, 4)) length = length << 8 | static_cast<std::uint8_t>(byte);
  return length;
}

/// The file is a row of boxes that each begin with their length. libheif takes a file that ends
/// inside one for a file that lacks it.
bool ends_inside_a_box(std::string_view bytes) {
  while (bytes.size() >= 8) {
    const std::size_t length = box_length(bytes);
    if (length < 8) return false;  // Open-ended, or longer than 32 bits can say.
    if (length > bytes.size()) return true;
    bytes.remove_prefix(length);
  }
  return !bytes.empty();
}

/// For AVIF, aom is preferred: dav1d prints about some damaged files, and decodes others. From
/// version 1.21 libheif fails if the decoder that is named is absent, or is one for another format.
const char* preferred_decoder(std::string_view bytes) {
  if (heif_has_compatible_brand(unsigned_bytes(bytes), static_cast<int>(bytes.size()), "avif") != 1)
    return nullptr;
  std::array<const heif_decoder_descriptor*, 16> decoders{};
  const int count =
      heif_get_decoder_descriptors(heif_compression_AV1, decoders.data(), decoders.size());
  const auto is_aom = [](const heif_decoder_descriptor* decoder) {
    const char* name = heif_decoder_descriptor_get_id_name(decoder);
    return name != nullptr && std::string_view(name) == "aom";
  };
  return std::any_of(decoders.begin(), decoders.begin() + count, is_aom) ? "aom" : nullptr;
}

/// Before version 1.18 libheif rejects Exif or an extra layer that describes two images, as iOS 18
/// writes them. Neither is needed here, so such a reference gets a kind that means nothing.
std::string without_shared_references(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 12, kSingleReferenceBytes = 14;
  std::string file(bytes);
  const auto length_at = [&](std::size_t box) {
    return box_length(std::string_view{file}.substr(box));
  };
  const std::size_t name = file.find("iref");
  if (name == std::string::npos || name < 4) return file;
  const std::size_t end = std::min(name - 4 + length_at(name - 4), file.size());
  for (std::size_t box = name - 4 + kHeaderBytes; box + 8 <= end && length_at(box) >= 8;
       box += length_at(box)) {
    const std::string kind = file.substr(box + 4, 4);
    if ((kind == "cdsc" || kind == "auxl") && length_at(box) > kSingleReferenceBytes &&
        file[name + 4] == 0)
      file.replace(box + 4, 4, "skip");
  }
  return file;
}

Raster decode_primary_image(std::string_view bytes, int channels) {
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
  options->decoder_id = preferred_decoder(bytes);
  heif_image* image = nullptr;
  check_heif(heif_decode_image(
      handle, &image, heif_colorspace_RGB,
      has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, options.get()));
  const std::shared_ptr<heif_image> image_owner(image, heif_image_release);
  const Size size = checked_size(heif_image_get_width(image, heif_channel_interleaved),
                                 heif_image_get_height(image, heif_channel_interleaved));
  int stride = 0;
  auto* samples = heif_image_get_plane(image, heif_channel_interleaved, &stride);
  return flattened(cv::Mat(size.height, size.width, has_alpha ? CV_8UC4 : CV_8UC3, samples, stride),
                   channels);
}

}  // namespace

Raster decode_heif(std::string_view bytes, Wanted wanted) {
  try {
    return decode_primary_image(without_shared_references(bytes), wanted.channels);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Damaged && ends_inside_a_box(bytes)) throw cut_short();
    throw;
  }
}

}  // namespace eigenface::formats

#endif
