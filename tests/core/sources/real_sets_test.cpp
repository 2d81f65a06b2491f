#include "tests/core/sources/sets.h"
#include "tests/support/test_data.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;
using SetsOnRealData = WithTestData;

TEST_F(SetsOnRealData, AttIsTheSameAsAFolderAndAsItsArchive) {
  const FaceSet folder = load_faces(data("faces/att"));
  const FaceSet zip = load_faces(data("faces/att_faces.zip"));
  ASSERT_EQ(folder.size(), 400);
  ASSERT_EQ(labelled(zip), labelled(folder));
  for (int i = 0; i < 400; ++i) EXPECT_EQ(*zip.images[i].original, *folder.images[i].original);
  EXPECT_EQ(people_of(folder).size(), 40U);
  EXPECT_EQ(folder.images[319].name, "s32/10.pgm");
  EXPECT_EQ(folder.images[319].original->at(0, 0), ' ');
  EXPECT_EQ(skipped(zip), Names{"README: It is not a picture."});
  EXPECT_THAT(zip.credit, HasSubstr("AT&T"));
}

TEST_F(SetsOnRealData, YaleAIsFifteenPeopleInOneFolder) {
  const FaceSet faces = load_faces(data("faces/yale_a"));
  EXPECT_THAT(images_by_person(faces),
              testing::AllOf(testing::SizeIs(15), testing::Each(testing::SizeIs(11))));
  EXPECT_EQ(faces.images[0].person, "subject01");
  EXPECT_EQ(faces.images[0].original->size, (Size{320, 243}));
}

TEST_F(SetsOnRealData, YaleBPointsOutItsAmbientImages) {
  const FaceSet faces = load_faces(data("faces/yale_b.zip"));
  EXPECT_EQ(faces.size(), 2414 + 38);
  EXPECT_EQ(people_of(faces).size(), 38U);
  EXPECT_THAT(joined(faces.notes), HasSubstr("--exclude '*_P00_Ambient.pgm'"));
  EXPECT_THAT(skipped(faces), testing::Contains(HasSubstr(".bad: Its name marks it")).Times(18));
  EXPECT_EQ(faces.credit, "");
}

TEST_F(SetsOnRealData, PhotosAllLoad) {
  const FaceSet faces = load_faces(data("faces/photos"));
  EXPECT_EQ(faces.size(), 315);
  EXPECT_EQ(people_of(faces).size(), 18U);
}

}  // namespace
}  // namespace eigenface::test
