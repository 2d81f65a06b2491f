#include "core/images/codec.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

std::vector<std::uint8_t> pnm(const std::string& bytes) {
  return decode_image(bytes, "face").pixels;
}

void expect_damaged_pnm(const std::string& bytes, const std::string& cause) {
  EXPECT_THAT([&] { pnm(bytes); }, test::refuses(ErrorKind::Damaged, cause)) << bytes;
}

TEST(Pnm, ScalesByTheStatedMaximum) {
  EXPECT_THAT(pnm("P5 3 1 10\n\0\2\12"s), ElementsAre(0, 51, 255));
  EXPECT_THAT(pnm("P5 3 1 1000\n\0\0\0\xC8\x03\xE8"s), ElementsAre(0, 51, 255));
  EXPECT_THAT(pnm("P2 3 1 10\n0 2 10"), ElementsAre(0, 51, 255));
  EXPECT_THAT(pnm("P3 1 1 10\n10 0 0\n"), ElementsAre(76));
}

TEST(Pnm, BitmapsAreBlackWhereSet) {
  EXPECT_THAT(pnm("P1 2 2\n10\n0 1"), ElementsAre(0, 255, 255, 0));
  EXPECT_THAT(pnm("P4 2 2\n\x80\x40"), ElementsAre(0, 255, 255, 0));
}

TEST(Pnm, HeadersMayHoldComments) {
  EXPECT_THAT(pnm("P5\n# 9 9\n2 # wide\n1\n255\nAB"), ElementsAre('A', 'B'));
}

TEST(Pnm, AFirstPixelMayLookLikeASpaceOrAComment) {
  for (const char first : " \t\n\r#"s) {
    EXPECT_THAT(pnm("P5\n2 1\n255\n"s + first + "A"), ElementsAre(first, 'A'));
    EXPECT_THAT(pnm("P5\r2 1\r255\r"s + first + "A"), ElementsAre(first, 'A'));
  }
}

TEST(Pnm, WindowsLineEndsAreHarmlessOutsideThePixels) {
  EXPECT_THAT(pnm("P5\r\n3 1\r\n255\r\nA\nB"), ElementsAre('A', '\n', 'B'));
  EXPECT_THAT(pnm("P5 2 1 255\r\nAB"), ElementsAre('A', 'B'));
  EXPECT_THAT(pnm("P2\r\n2 1\r\n255\r\n1\r\n2\r\n"), ElementsAre(1, 2));
}

TEST(Pnm, ConvertedPixelsAreRefused) {
  expect_damaged_pnm("P5\r\n3 1\r\n255\r\nA\r\nB", "line ends were converted");
  expect_damaged_pnm("P5 3 1 255\r\nA\r\nB", "line ends were converted");
}

TEST(Pnm, NamesOtherFaults) {
  expect_damaged_pnm("P2 2 2 255\n100 200 100", "cut short");
  expect_damaged_pnm("P2 1 1 9\n10", "above the header's maximum");
  expect_damaged_pnm("P2 2 1 9\n1 -1", "where a number should");
  expect_damaged_pnm("P5 0 1 255\n", "no width");
  expect_damaged_pnm("P5 1 1 0\nA", "header");
  expect_damaged_pnm("P5 1 1 65536\nAA", "header");
}

}  // namespace
}  // namespace eigenface
