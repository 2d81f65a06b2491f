#include <webp/demux.h>

#include <memory>

#include "core/images/formats/decoders.h"

namespace eigenface::formats {
namespace {

int webp_orientation(const WebPDemuxer* chunks) {
  WebPChunkIterator exif{};
  if (!WebPDemuxGetChunk(chunks, "EXIF", 1, &exif)) return 1;
  const std::string_view block(reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size);
  WebPDemuxReleaseChunkIterator(&exif);
  return exif_orientation(block);
}

}  // namespace

Raster decode_webp(std::string_view bytes, Wanted wanted) {
  const WebPData data{unsigned_bytes(bytes), bytes.size()};
  WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemuxPartial(&data, &state),
                                                                    WebPDemuxDelete);
  if (state == WEBP_DEMUX_PARSE_ERROR) throw damaged(Message::tr("its header is not valid"));
  if (state != WEBP_DEMUX_DONE) throw cut_short();
  const Size size = checked_size(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_WIDTH),
                                 WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_HEIGHT));

  // The decoder of animations reads stills too.
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> frames(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  std::uint8_t* rgba = nullptr;
  int timestamp = 0;
  if (!frames || !WebPAnimDecoderGetNext(frames.get(), &rgba, &timestamp)) {
    throw damaged(Message::tr("its pixels cannot be unpacked"));
  }
  return flattened(cv::Mat(size.height, size.width, CV_8UC4, rgba), wanted.channels,
                   webp_orientation(chunks.get()));
}

}  // namespace eigenface::formats
