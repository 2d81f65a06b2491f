#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

Error gif_fault(const ByteStream& stream, int code) {
  if (stream.ran_out) return cut_short();
  const char* words = GifErrorString(code);
  return words ? damaged(words) : damaged(Message::tr("its header is not valid"));
}

void check_gif(const GifFileType* gif, int status) {
  if (status != GIF_OK) throw gif_fault(*static_cast<ByteStream*>(gif->UserData), gif->Error);
}

/// Returns the index of the frame's transparent colour.
int advance_to_frame(GifFileType* gif) {
  GraphicsControlBlock control{};
  control.TransparentColor = NO_TRANSPARENT_COLOR;
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  for (check_gif(gif, DGifGetRecordType(gif, &record)); record == EXTENSION_RECORD_TYPE;
       check_gif(gif, DGifGetRecordType(gif, &record))) {
    int kind = 0;
    GifByteType* block = nullptr;
    check_gif(gif, DGifGetExtension(gif, &kind, &block));
    if (block && kind == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block) check_gif(gif, DGifGetExtensionNext(gif, &block));
  }
  if (record != IMAGE_DESC_RECORD_TYPE) throw damaged(Message::tr("it has no frame"));
  check_gif(gif, DGifGetImageDesc(gif));
  return control.TransparentColor;
}

std::vector<cv::Vec3b> gif_palette(const ColorMapObject* map, int transparent, int channels) {
  std::vector<cv::Vec3b> colours;
  for (int i = 0; map && i < map->ColorCount; ++i)
    colours.push_back(
        make_pixel(channels, map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue));
  if (transparent >= std::ssize(colours)) colours.resize(transparent + 1);
  if (transparent != NO_TRANSPARENT_COLOR) colours[transparent] = cv::Vec3b::all(255);
  return colours;
}

std::vector<int> row_order(const GifImageDesc& frame) {
  std::vector<int> rows;
  const auto add_pass = [&](int first, int step) {
    for (int y = first; y < frame.Height; y += step) rows.push_back(y);
  };
  add_pass(0, frame.Interlace ? 8 : 1);
  for (int step = 8; frame.Interlace && step > 1; step /= 2) add_pass(step / 2, step);
  return rows;
}

}  // namespace

/// Reads as far as the end of the first frame, so a long animation costs no more than a still.
Raster decode_gif(std::string_view bytes, Wanted wanted) {
  const auto supply = [](GifFileType* file, GifByteType* target, int count) {
    return static_cast<int>(static_cast<ByteStream*>(file->UserData)->read(target, count));
  };
  ByteStream stream{bytes};
  int code = 0;
  GifFileType* gif = DGifOpen(&stream, supply, &code);
  if (!gif) throw gif_fault(stream, code);
  const std::shared_ptr<GifFileType> owner(gif, [](auto* file) { DGifCloseFile(file, nullptr); });
  const int transparent = advance_to_frame(gif);
  const GifImageDesc& frame = gif->Image;
  checked_size(frame.Width, frame.Height);
  const Size size = checked_size(std::max(gif->SWidth, frame.Left + frame.Width),
                                 std::max(gif->SHeight, frame.Top + frame.Height));
  Raster image{size, wanted.channels};
  const auto colours =
      gif_palette(frame.ColorMap ? frame.ColorMap : gif->SColorMap, transparent, wanted.channels);
  std::vector<GifPixelType> row(frame.Width);
  for (const int y : row_order(frame)) {
    check_gif(gif, DGifGetLine(gif, row.data(), frame.Width));
    for (int x = 0; x < frame.Width; ++x) {
      if (row[x] >= colours.size()) throw damaged(Message::tr("a colour is not in its palette"));
      image.set((frame.Top + y) * size.width + frame.Left + x, colours[row[x]]);
    }
  }
  return image;
}

}  // namespace eigenface::formats
