#include "core/live/video_source.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/base/number_list.h"
#include "core/base/unicode.h"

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

}  // namespace

VideoSource parse_video_source(std::string_view text) {
  if (const auto number = camera_number(text)) return {.camera = number};
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(text, ignored)) {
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

}  // namespace eigenface
