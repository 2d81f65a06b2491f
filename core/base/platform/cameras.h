#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace eigenface {

struct Camera {
  int index = 0;  ///< As OpenCV numbers it under `camera_driver`.
  std::string name;

  bool operator==(const Camera&) const = default;
};

/// The cameras that the system lists. None is opened. Only Linux has a folder of `devices`.
std::vector<Camera> system_cameras(const std::filesystem::path& devices = "/sys/class/video4linux");

bool camera_exists(int index);

/// The `cv::VideoCaptureAPIs` value of the system's own driver.
int camera_driver();

}  // namespace eigenface
