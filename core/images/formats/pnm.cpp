#include <algorithm>
#include <charconv>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

bool is_pnm_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

void skip_comment(std::string_view& text) {
  if (text.starts_with('#')) text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
}

/// Takes the next number off `text`. The pixels of a text PBM are single digits.
std::uint32_t take_pnm_number(std::string_view& text, std::size_t most_digits = 20) {
  for (skip_comment(text); !text.empty() && is_pnm_space(text[0]); skip_comment(text)) {
    text.remove_prefix(1);
  }
  if (text.empty()) throw cut_short();
  std::uint32_t number = 0;
  const auto [end, fault] =
      std::from_chars(text.data(), text.data() + std::min(most_digits, text.size()), number);
  if (fault != std::errc())
    throw damaged(Message::tr("something else stands where a number should"));
  text.remove_prefix(end - text.data());
  return number;
}

struct PnmHeader {
  Size size;
  int channels = 1;
  std::uint32_t white = 1;  ///< The "maxval".
  bool is_binary = false;
  bool is_bitmap = false;
  bool has_windows_line_ends = false;

  std::size_t row_bytes() const {
    return is_bitmap ? (size.width + 7) / 8 : size.width * channels * (white > 255 ? 2 : 1);
  }
};

PnmHeader take_pnm_header(std::string_view& text) {
  const std::string_view whole = text;
  const char kind = text.at(1);
  text.remove_prefix(2);
  PnmHeader header;
  header.is_binary = kind >= '4';
  header.is_bitmap = kind == '1' || kind == '4';
  header.channels = kind == '3' || kind == '6' ? 3 : 1;
  const std::uint32_t width = take_pnm_number(text);
  const std::uint32_t height = take_pnm_number(text);
  if (!header.is_bitmap) header.white = take_pnm_number(text);
  skip_comment(text);
  if (text.empty()) throw cut_short();
  header.size = checked_size(width, height);
  if (header.white == 0 || header.white > 65535 || !is_pnm_space(text[0])) {
    throw damaged(Message::tr("its header is not valid"));
  }
  header.has_windows_line_ends = whole.find("\r\n") < whole.size() - text.size();
  return header;
}

/// Exactly one line end follows the header: the byte after it is a pixel, even if it is a space.
std::string_view binary_raster(std::string_view rest, const PnmHeader& header) {
  const std::size_t expected = header.row_bytes() * header.size.height;
  const bool crlf =
      rest.starts_with("\r\n") && (header.has_windows_line_ends || rest.size() > expected + 1);
  rest.remove_prefix(crlf ? 2 : 1);
  if (rest.size() < expected) throw cut_short();
  if (crlf && rest.size() > expected) {
    throw Error(ErrorKind::Damaged,
                Message::tr("Its line ends were converted as if it were text, which has shifted "
                            "the pixels."),
                Message::tr("Git on Windows does this. Get the original archive, or clone again "
                            "with core.autocrlf=false."));
  }
  return rest.substr(0, expected);
}

/// Every sample on the scale 0 to 255. `next` gives them as the file holds them.
Raster scaled_samples(const PnmHeader& header, auto next) {
  Raster samples{header.size, header.channels};
  for (std::size_t i = 0; i < samples.bytes.size(); ++i) {
    const std::uint32_t value = next(i);
    if (value > header.white) throw damaged(Message::tr("a pixel is above the header's maximum"));
    const std::uint32_t level = header.is_bitmap ? 1 - value : value;
    samples.bytes[i] = static_cast<std::uint8_t>((level * 255 + header.white / 2) / header.white);
  }
  return samples;
}

Raster binary_samples(std::string_view raster, const PnmHeader& header) {
  const std::uint8_t* bytes = unsigned_bytes(raster);
  if (header.white == 255)
    return {
        .size = header.size, .channels = header.channels, .bytes = {bytes, bytes + raster.size()}};
  return scaled_samples(header, [&](std::size_t i) {
    if (!header.is_bitmap)
      return header.white > 255 ? bytes[2 * i] << 8 | bytes[2 * i + 1] : +bytes[i];
    const std::size_t x = i % header.size.width;
    return bytes[i / header.size.width * header.row_bytes() + x / 8] >> (7 - x % 8) & 1;
  });
}

Raster text_samples(std::string_view text, const PnmHeader& header) {
  if (std::ssize(text) < header.size.area() * header.channels) throw cut_short();
  return scaled_samples(header, [&](std::size_t) {
    return header.is_bitmap ? take_pnm_number(text, 1) : take_pnm_number(text);
  });
}

}  // namespace

Raster decode_pnm(std::string_view bytes, Wanted wanted) {
  const PnmHeader header = take_pnm_header(bytes);
  Raster samples = header.is_binary ? binary_samples(binary_raster(bytes, header), header)
                                    : text_samples(bytes, header);
  if (samples.channels == wanted.channels) return samples;
  return flattened(samples.view(), wanted.channels);
}

}  // namespace eigenface::formats
