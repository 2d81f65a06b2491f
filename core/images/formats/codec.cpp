#include "core/images/codec.h"

#include <opencv2/imgcodecs.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/images/opencv_view.h"

namespace eigenface {

GreyImage decode_image(std::string_view bytes, const std::string& name) {
  if (bytes.empty()) throw Error(ErrorKind::Damaged, name, Message::tr("The file is empty."));
  const cv::Mat grey =
      cv::imdecode(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), cv::IMREAD_GRAYSCALE);
  if (grey.empty()) throw Error(ErrorKind::Unsupported, name, Message::tr("It is not a picture."));
  return to_grey_image(grey);
}

GreyImage read_image(const std::filesystem::path& path) {
  return decode_image(read_file(path), path);
}

std::string encode_png(const GreyImage& image) {
  std::vector<std::uint8_t> bytes;
  cv::imencode(".png", view(image), bytes);
  return {bytes.begin(), bytes.end()};
}

}  // namespace eigenface
