#include <opencv2/imgcodecs.hpp>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "core/images/opencv_view.h"
#include "core/images/transform.h"
#include "tests/core/formats/samples.h"
#include "tests/support/errors.h"
#include "tests/support/test_data.h"

namespace eigenface {
namespace {

class PicturesOnRealData : public test::WithTestData {
 protected:
  static std::vector<std::filesystem::path> files_in(const std::string& folder) {
    return {std::filesystem::directory_iterator(data(folder)), {}};
  }
};

TEST_F(PicturesOnRealData, OneFaceSavedFifteenWaysLoadsAlike) {
  const GreyImage reference = read_image(data("inputs/same-face/reference.png"));
  const auto files = files_in("inputs/same-face");
  EXPECT_EQ(files.size(), 15U);
  for (const auto& file : files)
    EXPECT_LT(test::mean_difference(read_image(file), reference), 2) << file;
}

TEST_F(PicturesOnRealData, EachOfThemIsRefusedInSilenceWhenCut) {
  testing::internal::CaptureStderr();
  for (const auto& file : files_in("inputs/same-face")) {
    const std::string bytes = read_file(file);
    for (const int percent : {2, 50, 95}) {
      EXPECT_THAT([&] { decode_image(bytes.substr(0, bytes.size() * percent / 100), ""); },
                  test::refuses(ErrorKind::Damaged, "cut short"))
          << file << percent;
    }
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(PicturesOnRealData, DamagedFilesAreRefusedWithTheirCause) {
  const auto reading = [](const std::string& name) {
    return [=] { read_image(data("inputs/damaged/" + name)); };
  };
  EXPECT_THAT(reading("cut-short.jpg"), test::refuses(ErrorKind::Damaged, "cut short"));
  EXPECT_THAT(reading("empty.png"), test::refuses(ErrorKind::Damaged, "is empty"));
  EXPECT_THAT(reading("error-page.jpg"), test::refuses(ErrorKind::Unsupported, "web page"));
  EXPECT_THAT(reading("line-ends-converted.pgm"),
              test::refuses(ErrorKind::Damaged, "line ends were converted"));
}

TEST_F(PicturesOnRealData, PhotosComeOutUpright) {
  for (const std::string shape : {"Landscape_", "Portrait_"}) {
    const auto photo = [&](int tag) {
      return read_image(data("formats/exif-orientation/" + shape + std::to_string(tag) + ".jpg"));
    };
    const GreyImage upright = photo(1);
    ASSERT_GT(test::mean_difference(mirrored(upright), upright), 20);
    // Each shows its own digit, so they differ a little.
    for (int tag = 0; tag <= 8; ++tag)
      EXPECT_LT(test::mean_difference(photo(tag), upright), 5) << shape << tag;
  }
}

TEST_F(PicturesOnRealData, PngSuiteLoadsAndItsOpaquePicturesEqualOpenCvs) {
  int loaded = 0;
  for (const auto& file : files_in("formats/pngsuite")) {
    if (file.extension() != ".png") continue;
    const GreyImage ours = read_image(file);
    ++loaded;
    const bool tests_transparency = file.filename().string().starts_with('t');
    if (tests_transparency || cv::imread(file, cv::IMREAD_UNCHANGED).channels() == 4) continue;
    cv::Mat theirs;
    cv::transform(cv::imread(file), theirs, cv::Matx13d(0.114, 0.587, 0.299));
    EXPECT_LT(test::mean_difference(ours, to_grey_image(theirs)), 1) << file;
  }
  EXPECT_EQ(loaded, 161);
  EXPECT_EQ(read_image(data("formats/pngsuite/tbbn3p08.png")).at(0, 0), 255);
}

}  // namespace
}  // namespace eigenface
