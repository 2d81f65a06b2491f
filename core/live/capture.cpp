#include "core/live/capture.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>
#include <thread>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/number_list.h"
#include "core/base/unicode.h"
#include "core/images/opencv_view.h"
#include "core/images/transform.h"

namespace eigenface {
namespace {

std::optional<int> camera_number(std::string_view text) {
  const std::optional<int> number = as_number<int>(text);
  // OpenCV reads the hundreds of an index as the choice of a driver.
  return number >= 0 && number <= 99 ? number : std::nullopt;
}

/// Linux cuts a name at 31 characters, which can leave only the I of IR.
bool is_infrared(const std::string& name) {
  const std::string words = ' ' + ascii_lower_case(name) + ' ';
  return words.ends_with(" i ") ||
         std::ranges::any_of(
             std::array{" ir ", " ir:", "_ir ", "_ir_", "infrared"},
             [&](const char* word) { return words.find(word) != std::string::npos; });
}

/// OpenCV 4.6 turns a phone's portrait video the wrong way, which leaves it upside down.
bool comes_upside_down(cv::VideoCapture& device) {
  device.set(cv::CAP_PROP_ORIENTATION_AUTO, 1);
  const bool on_its_side = cvRound(device.get(cv::CAP_PROP_ORIENTATION_META)) % 180 != 0;
  return CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR == 6 && on_its_side;
}

std::optional<Frame> read_frame(cv::VideoCapture& device, bool upside_down) {
  cv::Mat picture;
  if (!device.read(picture) || picture.empty() || picture.type() != CV_8UC3) return {};
  if (upside_down) cv::rotate(picture, picture, cv::ROTATE_180);
  const Size size = reduced_size({picture.cols, picture.rows}, limits::kKeptPixels);
  if (size.area() < std::int64_t{picture.cols} * picture.rows) {
    cv::resize(picture, picture, {size.width, size.height}, 0, 0, cv::INTER_AREA);
  }
  const auto grey = std::make_shared<GreyImage>(size);
  const auto colour =
      std::make_shared<ColourImage>(ColourImage{size, std::vector<std::uint8_t>(3 * size.area())});
  cv::cvtColor(picture, view(*grey), cv::COLOR_BGR2GRAY);
  cv::cvtColor(picture, cv::Mat(picture.size(), CV_8UC3, colour->pixels.data()), cv::COLOR_BGR2RGB);
  return Frame{grey, colour, device.get(cv::CAP_PROP_POS_MSEC) / 1000};
}

void open_camera(cv::VideoCapture& device, int index, const std::stop_token& stop) {
  const std::vector<Camera> cameras = system_cameras();
  if (std::ranges::count(cameras, index, &Camera::index) == 0) {
    throw Error(ErrorKind::NotFound,
                cameras.empty() && index == 0 ? Message::tr("No camera was found.")
                                              : Message::tr("There is no camera {0}.").with(index),
                Message::tr("Plug one in, or use photos or a video file."));
  }
  while (request_camera(index) == CameraAccess::Undecided) {
    if (stop.stop_requested()) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  if (request_camera(index) == CameraAccess::Refused) {
    throw Error(ErrorKind::Conflict, Message::tr("This program is not allowed to use the camera."),
                Message::tr("Allow it in the system's privacy settings or, on Linux, join the "
                            "group “video”."));
  }
  device.open(index, camera_driver());
}

}  // namespace

VideoSource parse_video_source(std::string_view text) {
  if (const auto number = camera_number(text)) return {.camera = number};
  if (!is_file(text)) {
    throw Error(ErrorKind::NotFound, std::string(text), Message::tr("There is no such video file."),
                Message::tr("Give a camera's number, from 0 to 99, or a file on this computer."));
  }
  return {.file = text};
}

std::vector<Camera> list_cameras(std::vector<Camera> cameras) {
  std::ranges::sort(cameras, {}, [](const Camera& camera) {
    return std::pair(is_infrared(camera.name), camera.index);
  });
  return cameras;
}

Capture open_capture(const VideoSource& source, const std::stop_token& stop) {
  const auto device = std::make_shared<cv::VideoCapture>();
  if (source.camera) {
    open_camera(*device, *source.camera, stop);
  } else {
    // With this backend and an absolute path, no name can be taken for a URL or a pipeline.
    device->open(std::filesystem::absolute(source.file).string(), cv::CAP_FFMPEG);
  }
  if (!device->isOpened()) return {};
  const bool upside_down = !source.camera && comes_upside_down(*device);
  return [device, upside_down] { return read_frame(*device, upside_down); };
}

}  // namespace eigenface
