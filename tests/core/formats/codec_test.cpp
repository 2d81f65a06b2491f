#include "core/images/codec.h"

#include <sys/stat.h>

#include <opencv2/imgcodecs.hpp>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/images/opencv_view.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "tests/core/formats/samples.h"
#include "tests/support/errors.h"
#include "tests/support/property.h"
#include "tests/support/scratch_folder.h"

#include <array>
#include <numeric>

namespace eigenface {
namespace {

using namespace std::string_literals;
using test::encoded;
using test::little_endian;
using test::mean_difference;
using test::refuses;
using test::slope;

GreyImage decode(const std::string& bytes) { return decode_image(bytes, "face"); }
GreyImage decoded_by_opencv(const std::string& bytes) {
  return to_grey_image(
      cv::imdecode(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), cv::IMREAD_GRAYSCALE));
}
auto decoding(const std::string& bytes) {
  return [=] { decode(bytes); };
}

ColourImage join_planes(const std::array<Image, 3>& channels) {
  Image planes = channels[0];
  for (const Image& plane : {channels[1], channels[2]})
    planes.pixels.insert(planes.pixels.end(), plane.pixels.begin(), plane.pixels.end());
  return to_colour(planes);
}

std::array<GreyImage, 3> split_planes(const ColourImage& image) {
  std::array planes{GreyImage(image.size), GreyImage(image.size), GreyImage(image.size)};
  for (std::size_t i = 0; i < image.pixels.size(); ++i)
    planes[i % 3].pixels[i / 3] = image.pixels[i];
  return planes;
}

class EveryFormat : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { testing::internal::CaptureStderr(); }
  void TearDown() override { EXPECT_EQ(testing::internal::GetCapturedStderr(), ""); }

  const std::string file = encoded(slope(), GetParam());
};

INSTANTIATE_TEST_SUITE_P(, EveryFormat,
                         testing::Values("bmp", "gif", "jpg", "pgm", "png", "ppm", "tga", "tiff",
                                         "webp"),
                         [](const auto& format) { return format.param; });

TEST_P(EveryFormat, IsKnownByItsContent) {
  EXPECT_TRUE(is_picture(file.substr(0, kSignatureBytes)));
  EXPECT_LE(mean_difference(decode(file), slope()), GetParam() == "jpg" ? 0.5 : 0);
}

TEST_P(EveryFormat, GivesGreyAsThreeEqualChannels) {
  const GreyImage grey = decode(file);
  EXPECT_EQ(decode_colour_image(file, "face"), join_planes({grey, grey, grey}));
}

TEST_P(EveryFormat, IsReducedOnRequest) {
  const GreyImage reduced = decode_image(file, "face", 20 * 15);
  EXPECT_LE(mean_difference(reduced, cover(decode(file), {20, 15})), GetParam() == "jpg" ? 0.7 : 0);
  EXPECT_EQ(decode_colour_image(file, "face", 20 * 15).size, reduced.size);
  EXPECT_EQ(decode_image(file, "face", 64 * 48), decode(file));
}

TEST_P(EveryFormat, IsRefusedWhereverItIsCut) {
  // The last bytes of some formats hold nothing of the picture.
  for (std::size_t length = 20; length < file.size() - 8; length += file.size() / 97 + 1) {
    EXPECT_THAT(decoding(file.substr(0, length)),
                refuses(ErrorKind::Damaged, "face: The picture is cut short."))
        << length << " of " << file.size();
  }
}

TEST_P(EveryFormat, WithAnyByteChangedIsReadOrRefusedInSilence) {
  int refused = 0;
  for (std::size_t at = 0; at < file.size(); at += at < 64 ? 1 : file.size() / 40 + 1) {
    std::string changed = file;
    changed[at] ^= 0x15;
    try {
      EXPECT_FALSE(decode(changed).empty());
    } catch (const Error& error) {
      EXPECT_EQ(error.file(), "face");
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

#ifdef EIGENFACE_WITHOUT_HEIF
TEST(Heif, IsRefusedWithTheLibraryThatItNeeds) {
  EXPECT_THAT(decoding(read_file(SAMPLE_FOLDER "/slope.heic")),
              refuses(ErrorKind::Unsupported, "install libheif"));
}
#else
// The samples are `slope({64, 64})`, saved by libheif, whose encoders not every system has.
TEST(Heif, IsReadWholeAndRefusedCut) {
  for (const char* name : {SAMPLE_FOLDER "/slope.heic", SAMPLE_FOLDER "/slope.avif"}) {
    const std::string file = read_file(name);
    EXPECT_LT(mean_difference(decode(file), slope({64, 64})), 1) << name;
    EXPECT_LT(mean_difference(split_planes(decode_colour_image(file, name))[1], decode(file)), 1);
    for (const std::size_t length : {file.size() / 4, file.size() - 5}) {
      EXPECT_THAT(decoding(file.substr(0, length)), refuses(ErrorKind::Damaged, "cut short"));
    }
  }
}

TEST(Heif, IsRefusedQuietlyWhenDamaged) {
  std::string file = read_file(SAMPLE_FOLDER "/slope.avif");
  file[file.find("mdat") + 28] ^= '\xFF';
  testing::internal::CaptureStderr();
  EXPECT_THAT(decoding(file), refuses(ErrorKind::Damaged, "damaged"));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}
#endif

TEST(Colour, BecomesItsLuma) {
  for (const char* format : {"bmp", "jpg", "png", "ppm", "tiff", "webp"}) {
    const GreyImage grey = decode(test::encoded_colour(200, 100, 20, 255, format));
    EXPECT_NEAR(grey.at(3, 3), 0.299 * 200 + 0.587 * 100 + 0.114 * 20, 0.6) << format;
  }
}

TEST(Colour, IsKeptOnRequest) {
  for (const char* format : {"bmp", "jpg", "png", "ppm", "tiff", "webp"}) {
    const ColourImage image =
        decode_colour_image(test::encoded_colour(200, 100, 20, 255, format), "");
    const auto [red, green, blue] = split_planes(image);
    EXPECT_NEAR(red.at(3, 3), 200, 1) << format;
    EXPECT_NEAR(green.at(3, 3), 100, 1) << format;
    EXPECT_NEAR(blue.at(3, 3), 20, 1) << format;
    EXPECT_TRUE(has_colour(image));
    EXPECT_FALSE(has_colour(join_planes({red, red, red})));
  }
  const ColourImage faint = decode_colour_image(test::encoded_colour(50, 0, 255, 51, "png"), "");
  EXPECT_THAT(cover(faint, {1, 1}).pixels, testing::ElementsAre(214, 204, 255));
}

TEST(Colour, SurvivesPng) {
  const ColourImage image = join_planes({slope(), mirrored(slope()), GreyImage(slope().size, 9)});
  EXPECT_EQ(decode_colour_image(encode_png(image), ""), image);
}

TEST(Transparency, IsLaidOnWhite) {
  constexpr int kFifthOf50OnWhite = 214;
  for (const char* format : {"png", "webp"}) {
    EXPECT_EQ(decode(test::encoded_colour(50, 50, 50, 51, format)).at(0, 0), kFifthOf50OnWhite)
        << format;
  }
  const GreyImage dark({4, 4}, 50);
  EXPECT_EQ(decode(test::encoded_tiff(dark, 1, 51)).at(0, 0), kFifthOf50OnWhite);
  EXPECT_EQ(decode(test::encoded_gif(dark, false, 50)).at(0, 0), 255);
}

TEST(Gif, MayBeInterlaced) {
  EXPECT_EQ(decode(test::encoded_gif(slope({9, 21}), true)), slope({9, 21}));
}

std::string jpeg_with_orientation(int tag) {
  const std::string exif =
      "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + little_endian(tag, 8);
  return encoded(slope(), "jpg")
      .insert(2, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

TEST(Orientation, EveryTagGivesWhatOpenCvGives) {
  for (int tag = 1; tag <= 8; ++tag) {
    const std::string jpeg = jpeg_with_orientation(tag);

    const GreyImage ours = decode(jpeg);
    EXPECT_EQ(ours.size, tag < 5 ? (Size{64, 48}) : (Size{48, 64}));
    EXPECT_EQ(ours, decoded_by_opencv(jpeg)) << tag;
    EXPECT_LT(mean_difference(decode(test::encoded_tiff(slope(), tag)), ours), 0.5) << tag;
    EXPECT_EQ(split_planes(decode_colour_image(jpeg, ""))[2], ours) << tag;
    const GreyImage reduced = decode_image(jpeg, "", 16 * 12);
    EXPECT_LT(mean_difference(reduced, cover(ours, reduced_size(ours.size, 16 * 12))), 0.7) << tag;
  }
}

TEST(Jpeg, MayBeProgressiveOrPadded) {
  const std::string plain = encoded(slope(), "jpg");
  EXPECT_EQ(decode(encoded(slope(), "jpg", {cv::IMWRITE_JPEG_PROGRESSIVE, 1})), decode(plain));
  EXPECT_EQ(decode(std::string(plain).insert(plain.size() - 2, 500, '\0')), decode(plain));
  EXPECT_EQ(decode(std::string(plain).insert(plain.size() - 2, "spare bytes, as webcams leave")),
            decode(plain));
  EXPECT_EQ(decode(plain + "a video, as phones append"), decode(plain));
}

TEST(Jpeg, WithAHoleIsRefused) {
  std::string file = encoded(slope(), "jpg");
  file.erase(file.size() - 102, 100);
  EXPECT_THAT(decoding(file), refuses(ErrorKind::Damaged, "premature end of data"));
}

TEST(DeepSamples, KeepThePictureWhateverTheirRange) {
  GreyImage ramp({16, 16});
  std::iota(ramp.pixels.begin(), ramp.pixels.end(), 0);
  for (const auto& [format, type, white, black] : {std::tuple(".png", CV_16U, 4095, 0),
                                                   {".png", CV_16U, 65535, 0},
                                                   {".tiff", CV_16U, 1023, 0},
                                                   {".tiff", CV_16S, 32767, -32768},
                                                   {".tiff", CV_32S, 255, 0},
                                                   {".tiff", CV_32F, 1, 0}}) {
    cv::Mat samples;
    cv::Mat(16, 16, CV_8U, ramp.pixels.data())
        .convertTo(samples, type, (white - black) / 255.0, black);
    std::vector<std::uint8_t> file;
    ASSERT_TRUE(cv::imencode(format, samples, file));
    EXPECT_EQ(decode({file.begin(), file.end()}), ramp) << format << white;
  }
}

TEST(Png, KeepsEveryPixel) {
  test::check_property([] {
    GreyImage image({*rc::gen::inRange(1, 20), *rc::gen::inRange(1, 20)});
    image.pixels = *rc::gen::container<std::vector<std::uint8_t>>(
        image.pixels.size(), rc::gen::arbitrary<std::uint8_t>());
    const std::string png = encode_png(image);
    RC_ASSERT(decode(png) == image);
    RC_ASSERT(decoded_by_opencv(png) == image);
  });
}

TEST(Png, WhoseExifIsLongerThanTheFileIsCutShort) {
  constexpr std::size_t kAfterHeader = 33;
  EXPECT_THAT(decoding(encode_png(slope()).insert(kAfterHeader, "\1\0\0\0eXIfMM"s)),
              refuses(ErrorKind::Damaged, "cut short"));
}

TEST(Png, WithAWrongChecksumIsRefused) {
  std::string file = encode_png(slope());
  file[file.size() - 13] ^= 1;
  EXPECT_THAT(decoding(file), refuses(ErrorKind::Damaged, "CRC"));
}

/// Two rows of two pixels, with a palette of black and grey 100.
std::string bmp_with(int bits, int packing, const std::string& pixels) {
  return "BM" + little_endian(62 + pixels.size(), 8) + little_endian(62, 4) + little_endian(40, 4) +
         little_endian(2, 4) + little_endian(2, 4) + little_endian(1, 2) + little_endian(bits, 2) +
         little_endian(packing, 4) + std::string(12, '\0') + little_endian(2, 8) +
         "\0\0\0\0ddd\0"s + pixels;
}

TEST(Bmp, MayBeRunLengthPacked) {
  const std::string runs = "\2\1\0\0\2\0\0\1"s;
  EXPECT_THAT(decode(bmp_with(8, 1, runs)).pixels, testing::ElementsAre(0, 0, 100, 100));
  EXPECT_THAT(decoding(bmp_with(8, 1, runs.substr(0, 5))),
              refuses(ErrorKind::Damaged, "cut short"));
}

TEST(Bmp, RunsMayCoverThePaddingButNoMore) {
  EXPECT_THAT(decode(bmp_with(8, 1, "\2\1\2\0\0\0\0\3\0\1\0\0\0\1"s)).pixels,
              testing::ElementsAre(0, 100, 100, 100));
  EXPECT_THAT(decoding(bmp_with(8, 1, "\x20\1\0\1"s)),
              refuses(ErrorKind::Damaged, "cannot be unpacked"));
}

TEST(Bmp, AnAlphaChannelThatIsZeroThroughoutIsUnused) {
  const auto with_pixels = [](const std::string& pixels) {
    return decode("BM" + little_endian(0, 8) + little_endian(70, 4) + little_endian(56, 4) +
                  little_endian(2, 4) + little_endian(1, 4) + "\1\0\x20\0\3"s +
                  std::string(23, '\0') + little_endian(0xFF0000, 4) + little_endian(0xFF00, 4) +
                  little_endian(0xFF, 4) + little_endian(0xFF000000, 4) + pixels)
        .pixels;
  };
  EXPECT_THAT(with_pixels("ddd\0ddd\0"s), testing::ElementsAre(100, 100));
  EXPECT_THAT(with_pixels("ddd\0ddd\xFF"s), testing::ElementsAre(255, 100));
}

TEST(Bmp, PixelsMayHaveFewBits) {
  EXPECT_THAT(decode(bmp_with(1, 0, "\x80\0\0\0\x40\0\0\0"s)).pixels,
              testing::ElementsAre(0, 100, 100, 0));
  EXPECT_THAT(decode(bmp_with(4, 2, "\2\x10\0\2\0\0\0\0\1\0\0\1"s)).pixels,
              testing::ElementsAre(0, 255, 100, 0));
  EXPECT_THAT(decode(bmp_with(16, 0, "\0\x7C\xE0\3\x1F\0\xFF\x7F"s)).pixels,
              testing::ElementsAre(29, 255, 76, 150));
}

TEST(Limits, AHeaderPastThemIsRefusedWithoutItsPixels) {
  const auto too_large =
      refuses(ErrorKind::TooLarge, "60000x60000 pixels; the limit is 250 million");
  const std::string little = little_endian(60'000, 2), big = {little[1], little[0]};
  std::string jpeg = encoded(slope(), "jpg");
  EXPECT_THAT(decoding(jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, big + big)), too_large);
  EXPECT_THAT(decoding(encoded(slope(), "gif").replace(6, 4, little + little)), too_large);
  EXPECT_THAT(decoding(encoded(slope(), "bmp").replace(18, 6, little + "\0\0"s + little)),
              too_large);
  EXPECT_THAT(decoding("P5 60000 60000 255\n"), too_large);
  for (const char* format : {"png", "tiff"}) {
    EXPECT_THAT(decoding(encoded(GreyImage({limits::kPictureSide + 1, 1}), format)),
                refuses(ErrorKind::TooLarge, "65001x1 pixels"));
  }
}

TEST(Limits, AHugeFileIsJudgedByItsStart) {
  const test::ScratchFolder folder;
  const auto huge = [&](const std::string& start) {
    std::filesystem::resize_file(folder.write("huge", start), limits::kPictureBytes + 1);
    return [&] { read_image(folder / "huge"); };
  };
  EXPECT_THAT(huge("P5 "), refuses(ErrorKind::TooLarge, "1024 MiB"));
  EXPECT_THAT(huge("\0\0\0 ftypisom"s), refuses(ErrorKind::Unsupported, "a video"));
}

TEST(OtherFiles, AreCalledWhatTheyAre) {
  EXPECT_THAT(decoding(""), refuses(ErrorKind::Damaged, "empty"));
  EXPECT_THAT(decoding("\n<!DOCTYPE html>"), refuses(ErrorKind::Unsupported, "web page"));
  EXPECT_THAT(decoding("%PDF-1.7"), refuses(ErrorKind::Unsupported, "PDF"));
  EXPECT_THAT(decoding("\0\0\0\x0CjP  "s), refuses(ErrorKind::Unsupported, "JPEG 2000"));
  EXPECT_THAT(decoding("version https://git-lfs"), refuses(ErrorKind::Unsupported, "git lfs pull"));
  EXPECT_THAT(decoding("BMW and other notes on cars"),
              refuses(ErrorKind::Unsupported, "not a picture"));
}

TEST(OtherFiles, APipeIsRefusedWithoutWaitingForIt) {
  const test::ScratchFolder folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THAT([&] { read_image(folder / "pipe"); }, refuses(ErrorKind::Storage, "cannot be read"));
}

}  // namespace
}  // namespace eigenface
