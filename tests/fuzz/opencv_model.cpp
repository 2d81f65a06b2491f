#include <opencv2/core.hpp>

#include "core/exchange/opencv_model.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/scratch_folder.h"

/// What is let through must not crash OpenCV's parsers.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace eigenface;
  return fuzz::run(data, size, [](std::string_view bytes) {
    static const test::ScratchFolder folder;
    const std::string text = read_opencv_text(folder.write("model", bytes));
    try {
      const cv::FileStorage file(text, cv::FileStorage::READ | cv::FileStorage::MEMORY);
    } catch (const cv::Exception&) {
      return;  // A refusal.
    }
  });
}
