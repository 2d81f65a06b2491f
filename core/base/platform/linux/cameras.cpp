#include "core/base/platform/cameras.h"

#include <cstdlib>
#include <fstream>
#include <string_view>

namespace eigenface {
namespace {

std::string first_line(const std::filesystem::path& file) {
  std::ifstream stream(file);
  std::string line;
  std::getline(stream, line);
  return line;
}

}  // namespace

std::vector<Camera> system_cameras(const std::filesystem::path& devices) {
  constexpr std::string_view kPrefix = "video";
  std::vector<Camera> cameras;
  std::error_code ignored;
  for (const auto& device : std::filesystem::directory_iterator(devices, ignored)) {
    const std::string name = device.path().filename();
    // A camera's further devices carry its metadata, not pictures.
    if (!name.starts_with(kPrefix) || first_line(device.path() / "index") != "0") continue;
    cameras.push_back({static_cast<int>(std::strtol(&name[kPrefix.size()], nullptr, 10)),
                       first_line(device.path() / "name")});
  }
  return cameras;
}

bool camera_exists(int index) {
  return std::filesystem::exists("/dev/video" + std::to_string(index));
}

int camera_driver() { return 200; }  // cv::CAP_V4L2

}  // namespace eigenface
