#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/platform/cameras.h"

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

}  // namespace eigenface
