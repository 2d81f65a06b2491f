#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace eigenface {

/// A camera, or else a video file.
struct VideoSource {
  std::optional<int> camera{};
  std::filesystem::path file{};
};

/// Reads a camera's number or the path of a file on this computer. Throws `Error` (NotFound) for
/// anything else, such as a URL.
VideoSource parse_video_source(std::string_view text);

struct Camera {
  int index = 0;
  std::string name;

  bool operator==(const Camera&) const = default;
};

/// The cameras that Linux lists, by number but with infrared sensors last. None of them is opened.
std::vector<Camera> list_cameras(const std::filesystem::path& devices = "/sys/class/video4linux");

}  // namespace eigenface
