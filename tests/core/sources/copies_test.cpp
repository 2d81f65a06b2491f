#include "core/generator/generator.h"
#include "core/images/codec.h"
#include "core/images/transform.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Copies, CroppedOrScaledCountOnceButOtherPhotosStay) {
  const FaceSet drawn = generate_faces({2, 2, {46, 56}});
  const auto loaded = [&](const std::string& before, const std::string& after, int shift) {
    const ScratchFolder folder;
    for (int i = 0; i < drawn.size(); ++i) {
      const std::string name = drawn.images[i].person + '/' + std::to_string(i);
      folder.write(name + ".png", encode_png(*drawn.images[i].original));
      const Image closer = moved(*drawn.images[(i + shift) % 4].original, {2, 1}, 0, 1.3);
      folder.write(before + name + after, encode_png(cover(closer, {35, 35})));
    }
    return load_faces(folder.path());
  };
  for (const auto& [before, after] :
       {std::pair("", "_p.png"), {"", ".bmp"}, {"cropped/", ".png"}}) {
    const FaceSet faces = loaded(before, after, 0);
    ASSERT_EQ(faces.size(), 4) << before << after;
    EXPECT_EQ(*faces.images[3].original, *drawn.images[3].original);
    EXPECT_THAT(joined(faces.notes), HasSubstr("4 copies are left out"));
  }
  EXPECT_EQ(loaded("", "_p.png", 2).size(), 8);
}

TEST_F(Folder, APictureInTwoFormatsCountsOnceButANamesakeStays) {
  folder.write("b/1.jpg", "P2 2 1 255 200 20\n");
  const FaceSet faces = load({"a/1.jpg", "a/1.pgm", "a/2.JPG", "a/2.png", "b/1.png"});
  EXPECT_THAT(labelled(faces), ElementsAre("a/1.pgm=a", "a/2.png=a", "b/1.jpg=b", "b/1.png=b"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("2 copies are left out"));
}

TEST_F(Folder, CopiesInAFolderForEachFormatAreNoPeople) {
  EXPECT_THAT(labelled(load({"jpg/a/1.jpg", "jpg/b/1.jpg", "pgm/a/1.pgm", "pgm/b/1.pgm"})),
              ElementsAre("pgm/a/1.pgm=a", "pgm/b/1.pgm=b"));
}

}  // namespace
}  // namespace eigenface::test
