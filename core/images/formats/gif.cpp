#include <gif_lib.h>

#include <algorithm>
#include <vector>

#include "core/images/formats/decoders.h"
#include "core/images/formats/decoding.h"

namespace eigenface::formats {
namespace {

/// Reads as far as the end of the first frame, so a long animation costs no more than a still.
class GifReader {
 public:
  explicit GifReader(std::string_view bytes) : stream_{bytes} {
    int code = 0;
    gif_ = DGifOpen(&stream_, supply, &code);
    if (!gif_) throw fault(code);
  }
  ~GifReader() { DGifCloseFile(gif_, nullptr); }

  Raster read(int channels) {
    const int transparent = advance_to_frame();
    const GifImageDesc& frame = gif_->Image;
    checked_size(frame.Width, frame.Height);
    const Size size = checked_size(std::max(gif_->SWidth, frame.Left + frame.Width),
                                   std::max(gif_->SHeight, frame.Top + frame.Height));
    Raster image = Raster::filled(size, channels, kBackground);
    const std::vector<Pixel> colours = palette(transparent, channels);
    std::vector<GifPixelType> row(frame.Width);
    for (const int y : row_order(frame)) {
      check(DGifGetLine(gif_, row.data(), frame.Width));
      for (int x = 0; x < frame.Width; ++x) {
        if (row[x] >= colours.size()) throw damaged(Message::tr("a colour is not in its palette"));
        image.set(frame.Left + x, frame.Top + y, colours[row[x]]);
      }
    }
    return image;
  }

 private:
  static int supply(GifFileType* gif, GifByteType* target, int count) {
    return static_cast<int>(static_cast<ByteStream*>(gif->UserData)->read(target, count));
  }

  static std::vector<int> row_order(const GifImageDesc& frame) {
    std::vector<int> rows;
    const auto add_pass = [&](int first, int step) {
      for (int y = first; y < frame.Height; y += step) rows.push_back(y);
    };
    add_pass(0, frame.Interlace ? 8 : 1);
    for (int step = 8; frame.Interlace && step > 1; step /= 2) add_pass(step / 2, step);
    return rows;
  }

  /// Returns the index of the frame's transparent colour.
  int advance_to_frame() {
    GraphicsControlBlock control{};
    control.TransparentColor = NO_TRANSPARENT_COLOR;
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    for (check(DGifGetRecordType(gif_, &record)); record == EXTENSION_RECORD_TYPE;
         check(DGifGetRecordType(gif_, &record))) {
      int kind = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_, &kind, &block));
      if (block && kind == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &control);
      while (block) check(DGifGetExtensionNext(gif_, &block));
    }
    if (record != IMAGE_DESC_RECORD_TYPE) throw damaged(Message::tr("it has no frame"));
    check(DGifGetImageDesc(gif_));
    return control.TransparentColor;
  }

  std::vector<Pixel> palette(int transparent, int channels) const {
    const ColorMapObject* map = gif_->Image.ColorMap ? gif_->Image.ColorMap : gif_->SColorMap;
    std::vector<Pixel> colours;
    for (int i = 0; map && i < map->ColorCount; ++i) {
      const GifColorType& colour = map->Colors[i];
      colours.push_back(make_pixel(channels, colour.Red, colour.Green, colour.Blue));
    }
    if (transparent >= std::ssize(colours)) colours.resize(transparent + 1);
    if (transparent != NO_TRANSPARENT_COLOR) colours[transparent].fill(kBackground);
    return colours;
  }

  Error fault(int code) const {
    if (stream_.ran_out) return cut_short();
    const char* words = GifErrorString(code);
    return words ? damaged(words) : damaged(Message::tr("its header is not valid"));
  }

  void check(int status) const {
    if (status != GIF_OK) throw fault(gif_->Error);
  }

  ByteStream stream_;
  GifFileType* gif_ = nullptr;
};

}  // namespace

Raster decode_gif(std::string_view bytes, Wanted wanted) {
  return GifReader(bytes).read(wanted.channels);
}

}  // namespace eigenface::formats
