#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/base/platform/cameras.h"
#include "core/images/image.h"

namespace eigenface {

/// A camera, or else a video file.
struct VideoSource {
  std::optional<int> camera{};
  std::filesystem::path file{};
};

/// Reads a camera's number or the path of a file on this computer. Throws `Error` (NotFound) for
/// anything else, such as a URL.
VideoSource parse_video_source(std::string_view text);

/// The cameras by number, but with infrared sensors last.
std::vector<Camera> list_cameras(std::vector<Camera> cameras = system_cameras());

/// One picture of a camera or a video. Copies share the pixels.
struct Frame {
  std::shared_ptr<const GreyImage> grey;
  std::shared_ptr<const ColourImage> colour{};
  double seconds = 0;  ///< Since the start.
};

/// Reads an open camera or video. It may block, and gives nothing if there is no picture.
/// Destroying it releases the device.
using Capture = std::function<std::optional<Frame>()>;

/// Opens it through OpenCV, once the user has allowed that; gives an empty function if it fails.
/// Throws `Error` for a camera that is not there, or may not be used.
Capture open_capture(const VideoSource& source, const std::stop_token& stop);

}  // namespace eigenface
