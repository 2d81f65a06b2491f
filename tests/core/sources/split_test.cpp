#include "core/sources/import.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Folder, ALoneTestFolderIsHeldOutAndNobody) {
  const FaceSet faces = load({"a/1", "b/1", "test/1", "test/b_2"});
  EXPECT_THAT(labelled(faces), ElementsAre("a/1=a", "b/1=b", "test/1=", "test/b_2=b"));
  EXPECT_TRUE(faces.images[2].held_out);
}

TEST(Split, HoldsOutTheTestPartAndFindsThePeopleInBoth) {
  for (const Names& names : std::vector<Names>{
           {"set/train/a/1", "set/train/b/1", "set/test/a/2", "set/test/b/2"},
           {"TrainDatabase/a_1", "TrainDatabase/b_1", "TestDatabase/a_2", "TestDatabase/b_2"},
           {"training/a/1", "training/b/1", "testing/a_9.png", "val/b/2"},
           {"train_a_1", "train_b_1", "test_a_2", "test_b_2"},
           {"a/train/1", "b/train/1", "a/test/2", "b/test/2"}}) {
    const ScratchFolder folder;
    write_pictures(folder, names);
    const FaceSet faces = load_faces(folder.path());
    EXPECT_THAT(labelled(faces),
                ElementsAre(names[0] + "=a", names[1] + "=b", names[2] + "=a", names[3] + "=b"));
    for (int i = 0; i < faces.size(); ++i) EXPECT_EQ(faces.images[i].held_out, i >= 2);
    EXPECT_THAT(joined(faces.notes), HasSubstr("2 of its 4 faces"));
  }
}

TEST_F(Folder, APersonCalledValIsNoSplitAndACleanFolderNeedsNoPreview) {
  EXPECT_THAT(people_of(load({"Val/1", "Zoe/1"})), ElementsAre("Val", "Zoe"));
  EXPECT_FALSE(begin_import(folder.path(), {}, {}).needs_preview());
}

TEST_F(Folder, NumberedPartsEachHaveTheirOwnCount) {
  EXPECT_THAT(
      labelled(load({"train/1", "train/2", "train/3", "train/4", "test/1", "test/2"},
                    {.per_person = 2})),
      ElementsAre("train/1=1", "train/2=1", "train/3=2", "train/4=2", "test/1=1", "test/2=2"));
}

}  // namespace
}  // namespace eigenface::test
