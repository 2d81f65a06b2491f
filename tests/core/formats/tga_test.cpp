#include "core/images/codec.h"
#include "tests/core/formats/samples.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

using namespace std::string_literals;
using test::tga_header;
using testing::ElementsAre;

std::vector<std::uint8_t> tga_colours(const std::string& file) {
  return decode_colour_image(file, "").pixels;
}

TEST(Tga, MayStartAtAnyCorner) {
  const auto from = [](int flags) {
    return decode_image(tga_header(3, {2, 2}, 8, flags) + "\1\2\3\4", "").pixels;
  };
  EXPECT_THAT(from(0), ElementsAre(3, 4, 1, 2));
  EXPECT_THAT(from(16), ElementsAre(4, 3, 2, 1));
  EXPECT_THAT(from(32), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(from(48), ElementsAre(2, 1, 4, 3));
}

TEST(Tga, HasColoursOfEveryDepth) {
  EXPECT_THAT(tga_colours(tga_header(2, {1, 1}, 24, 0) + "\1\2\3"), ElementsAre(3, 2, 1));
  EXPECT_THAT(tga_colours(tga_header(2, {1, 1}, 16, 0) + "\0\x7C"s), ElementsAre(255, 0, 0));
  EXPECT_THAT(tga_colours(tga_header(1, {1, 1}, 8, 0, 2) + "\0\0\0\1\2\3\1"s),
              ElementsAre(3, 2, 1));
  // The fourth byte is alpha only where the header says so.
  EXPECT_THAT(tga_colours(tga_header(2, {1, 1}, 32, 0) + "\1\2\3\0"s), ElementsAre(3, 2, 1));
  EXPECT_THAT(tga_colours(tga_header(2, {1, 1}, 32, 8) + "\1\2\3\0"s), ElementsAre(255, 255, 255));
}

TEST(Tga, RunsMayCrossRowsButNotTheEnd) {
  const std::string header = tga_header(11, {2, 3}, 8, 32);
  EXPECT_THAT(decode_image(header + "\x82\7\2\1\2\3", "").pixels, ElementsAre(7, 7, 7, 1, 2, 3));
  EXPECT_THAT([&] { decode_image(header + "\x86\7", ""); },
              test::refuses(ErrorKind::Damaged, "cannot be unpacked"));
}

TEST(Tga, IsNotTakenForFilesThatStartAlike) {
  const std::string cursor = "\0\0\2\0\1\0\x20\x20\0\0\1\0\1\0\x30\1\x18\0"s;
  for (const std::string& start : {cursor, std::string(64, '\0'), "0,1,2,3,4,5,6,7,8,9,10\n"s}) {
    EXPECT_FALSE(is_picture(start));
  }
}

}  // namespace
}  // namespace eigenface
