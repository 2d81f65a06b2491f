#include "core/images/codec.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/images/formats/decoders.h"
#include "core/images/transform.h"

namespace eigenface {
namespace {

using namespace std::string_view_literals;
using Decoder = formats::Raster (*)(std::string_view bytes, formats::Wanted wanted);

bool holds_at(std::string_view bytes, std::size_t offset, std::string_view mark) {
  return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
}

bool is_pnm(std::string_view bytes) {
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
  return " \t\r\n#"sv.find(bytes[2]) != std::string_view::npos;
}

/// Videos come in the same container, under other brands.
bool is_heif(std::string_view bytes) {
  constexpr std::array kBrands{"heic", "heix", "heim", "heis", "hevc",
                               "mif1", "msf1", "avif", "avis"};
  return holds_at(bytes, 4, "ftyp") &&
         std::ranges::any_of(kBrands, [&](const char* brand) { return holds_at(bytes, 8, brand); });
}

Decoder decoder_for(std::string_view bytes) {
  const auto begins = [&](auto... marks) { return (bytes.starts_with(marks) || ...); };
  if (is_pnm(bytes)) return formats::decode_pnm;
  if (begins("\xFF\xD8\xFF")) return formats::decode_jpeg;
  if (begins("\x89PNG")) return formats::decode_png;
  if (begins("GIF87a", "GIF89a")) return formats::decode_gif;
  if (begins("II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv)) return formats::decode_tiff;
  if (begins("BM") && holds_at(bytes, 15, "\0\0\0"sv)) return formats::decode_bmp;
  if (begins("RIFF") && holds_at(bytes, 8, "WEBP")) return formats::decode_webp;
  if (is_heif(bytes)) return formats::decode_heif;
  return formats::is_tga(bytes) ? formats::decode_tga : nullptr;
}

/// Says what a file is that may have been taken for a picture.
Error no_picture(std::string_view bytes) {
  const auto other = [](const Message& cause, const Message& remedy = {}) {
    return Error(ErrorKind::Unsupported, cause, remedy);
  };
  if (bytes.empty()) return {ErrorKind::Damaged, Message::tr("The file is empty.")};
  if (holds_at(bytes, 4, "jP  ")) return formats::unreadable_variety("JPEG 2000");
  if (holds_at(bytes, 4, "JXL ") || bytes.starts_with("\xFF\x0A")) {
    return formats::unreadable_variety("JPEG XL");
  }
  if (bytes.starts_with("8BPS")) return formats::unreadable_variety("Photoshop");
  if (bytes.starts_with("%PDF")) return other(Message::tr("It is a PDF document, not a picture."));
  if (holds_at(bytes, 4, "ftyp") || holds_at(bytes, 8, "AVI ")) {
    return other(Message::tr("It is a video, not a picture."));
  }
  if (bytes.starts_with("version https://git-lfs")) {
    return other(Message::tr("It is a Git LFS pointer, not the picture itself."),
                 Message::tr("Run “git lfs pull”."));
  }
  const std::string_view text = trimmed(bytes.substr(0, kSignatureBytes));
  for (const char* tag : {"<html", "<HTML", "<!DOCTYPE html", "<!DOCTYPE HTML", "<!doctype html"}) {
    if (!text.starts_with(tag)) continue;
    return other(Message::tr("It is a web page (HTML), not a picture."),
                 Message::tr("If it was downloaded, download it again."));
  }
  return other(Message::tr("It is not a picture."));
}

Error named(const Error& error, const std::string& name) {
  return {error.kind(), name, error.cause(), error.remedy()};
}

template <typename Picture>
Picture decode_as(std::string_view bytes, const std::string& name, formats::Wanted wanted) {
  check_picture_start(bytes, bytes.size(), name);
  try {
    formats::Raster raster = formats::upright(decoder_for(bytes)(bytes, wanted));
    Picture picture;
    picture.size = raster.size;
    picture.pixels = std::move(raster.bytes);
    const Size kept = reduced_size(raster.full_size, wanted.most_pixels);
    if (kept != picture.size) picture = cover(picture, kept);
    return picture;
  } catch (const Error& error) {
    throw named(error, name);
  } catch (const std::bad_alloc&) {
    throw OutOfMemory(name);
  } catch (const cv::Exception& error) {
    if (error.code == cv::Error::StsNoMem) throw OutOfMemory(name);
    throw;
  }
}

}  // namespace

OutOfMemory::OutOfMemory(std::string file)
    : Error(ErrorKind::TooLarge, std::move(file),
            Message::tr("There is not enough memory to read it."),
            Message::tr("Use fewer or smaller pictures.")) {}

std::string read_signature(const std::filesystem::path& path, std::int64_t most) {
  if (!is_file(path)) return {};
  std::string start(most, '\0');
  start.resize(std::ifstream(path, std::ios::binary).read(start.data(), most).gcount());
  return start;
}

bool is_picture(std::string_view start) { return decoder_for(start) != nullptr; }

void check_picture_start(std::string_view start, std::uintmax_t file_bytes,
                         const std::string& name) {
  if (!is_picture(start)) throw named(no_picture(start), name);
  if (file_bytes > limits::kPictureBytes) {
    throw Error(ErrorKind::TooLarge, name,
                Message::tr("The file is larger than {0} MiB, the limit for a picture.")
                    .with(limits::kPictureBytes / limits::kMebibyte),
                Message::tr("Save a smaller copy."));
  }
}

std::string read_picture_file(const std::filesystem::path& path) {
  // A video among the photos is not worth reading to its end.
  const std::uintmax_t size = readable_size(path);
  if (size > limits::kMebibyte) check_picture_start(read_signature(path), size, path.string());
  return read_file(path);
}

GreyImage decode_image(std::string_view bytes, const std::string& name, std::int64_t most_pixels) {
  return decode_as<GreyImage>(bytes, name, {1, most_pixels});
}

GreyImage read_image(const std::filesystem::path& path, std::int64_t most_pixels) {
  return decode_image(read_picture_file(path), path.string(), most_pixels);
}

ColourImage decode_colour_image(std::string_view bytes, const std::string& name,
                                std::int64_t most_pixels) {
  return decode_as<ColourImage>(bytes, name, {3, most_pixels});
}

ColourImage read_colour_image(const std::filesystem::path& path, std::int64_t most_pixels) {
  return decode_colour_image(read_picture_file(path), path.string(), most_pixels);
}

}  // namespace eigenface
