#include "core/images/transform.h"

#include <cmath>

#include "core/images/align.h"
#include "core/images/light.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_faces.h"
#include "tests/support/property.h"

namespace eigenface {
namespace {

GreyImage with_disc(GreyImage image, Point centre, double radius) {
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      if (std::hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) < radius) image.at(x, y) = 255;
    }
  }
  return image;
}

double mean_difference(const GreyImage& a, const GreyImage& b) {
  double sum = 0;
  for (std::size_t p = 0; p < a.pixels.size(); ++p) sum += std::abs(a.pixels[p] - b.pixels[p]);
  return sum / a.size.area();
}

}  // namespace

TEST(Size, IsReadAsTypedOrRefused) {
  EXPECT_EQ(parse_size("92x112"), (Size{92, 112}));
  EXPECT_EQ(parse_size("092X112"), (Size{92, 112}));
  for (const char* text : {"92", "x", "0x5", "-3x4", "92x112x3", "5000x10", "9.5x10"}) {
    EXPECT_THAT([&] { parse_size(text); }, test::refuses(ErrorKind::BadOption, "4096")) << text;
  }
}

TEST(Cover, KeepsACircleRound) {
  const GreyImage wide = with_disc(GreyImage({400, 200}), {200, 100}, 40);
  const GreyImage expected = with_disc(GreyImage({50, 100}), {25, 50}, 20);
  EXPECT_LT(mean_difference(cover(wide, {50, 100}), expected), 3);
}

TEST(Cover, GivesAnySizeFromAnySize) {
  test::check_property([] {
    const auto side = rc::gen::inRange(1, 300);
    const Size to{*side, *side};
    RC_ASSERT(cover(GreyImage({*side, *side}, 77), to) == GreyImage(to, 77));
  });
}

TEST(ReducedSize, FitsAndKeepsTheShape) {
  EXPECT_EQ(reduced_size({4000, 3000}, 1'228'800), (Size{1280, 960}));
  EXPECT_EQ(reduced_size({92, 112}, 65536), (Size{92, 112}));
  EXPECT_EQ(reduced_size({1, 1000}, 10), (Size{1, 10}));
}

TEST(Align, PutsTheEyesWhereAsked) {
  const Eyes from{{100, 120}, {180, 180}};
  const Eyes to{{20, 30}, {45, 30}};
  const GreyImage picture =
      with_disc(with_disc(GreyImage({300, 300}), from.left, 32), from.right, 16);
  const GreyImage expected = with_disc(with_disc(GreyImage({60, 60}), to.left, 8), to.right, 4);
  EXPECT_LT(mean_difference(align(picture, from, to, {60, 60}), expected), 2);
}

TEST(Moved, ShiftsByWholePixelsExactly) {
  const GreyImage disc = with_disc(GreyImage({40, 40}), {15, 15}, 6);
  EXPECT_EQ(moved(disc, {5, 3}, 0, 1), with_disc(GreyImage({40, 40}), {20, 18}, 6));
}

TEST(SignedImage, PutsZeroAtMiddleGrey) {
  const std::vector<float> values{-2, 0, 2};
  EXPECT_THAT(to_signed_image(values, {3, 1}).pixels, testing::ElementsAre(0, 128, 255));
}

TEST(Light, TanTriggsUndoesASideLight) {
  const GreyImage even = *test::small_faces(1, 1).images[0].original;
  GreyImage lit = even;
  for (int y = 0; y < lit.size.height; ++y) {
    for (int x = 0; x < lit.size.width; ++x) lit.at(x, y) *= 0.3 + 0.7 * x / lit.size.width;
  }
  EXPECT_GT(mean_difference(even, lit), 25);
  EXPECT_LT(
      mean_difference(correct_light(even, Light::TanTriggs), correct_light(lit, Light::TanTriggs)),
      5);
}

TEST(Light, LeavesAFlatPictureFlat) {
  for (const int level : {0, 100, 255}) {
    const GreyImage flat({20, 30}, level);
    EXPECT_EQ(correct_light(flat, Light::TanTriggs), GreyImage({20, 30}, 128));
    EXPECT_EQ(correct_light(flat, Light::Equalize), flat);
  }
}

}  // namespace eigenface
