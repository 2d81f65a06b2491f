#include "tests/support/made_up_faces.h"
#include "tests/ui/document/document_test.h"

namespace eigenface::test {

namespace fs = std::filesystem;

/// Generated faces that have been saved.
class StorageTest : public DocumentTest {
 protected:
  StorageTest() {
    open_faces();
    save();
    wait_until_idle();
  }

  void save() { storage().save(file("class.eflab"), ui::Storage::IfChanged::Refuse); }
  Project saved() const { return open_project(scratch / "class.eflab").project; }

  void open_the_file() {
    storage().open(file("class.eflab"));
    wait_until_idle();
  }

  void remove(const std::string& person) {
    document().edit("Remove", without_person(document().edited(), person));
    wait_until_idle();
  }

  void crash() {
    crash_and([this] { restart(); });
  }
};

TEST_F(StorageTest, FacesThatCannotBeTrainedCanStillBeSaved) {
  document().reset({{{make_face_image("wall.png", "A", Image({40, 40}))}}, {.crop = Crop::Face}});
  save();
  wait_until_idle();
  EXPECT_EQ(people_of(saved()).size(), 1U);
}

TEST_F(StorageTest, AThresholdOrKMovedDuringASaveStaysUnsaved) {
  document().set_manual_thresholds(Thresholds{5, 6});
  save();
  document().set_manual_thresholds(Thresholds{7, 6});
  wait_until_idle();
  EXPECT_EQ(saved().model->manual_thresholds, (Thresholds{5, 6}));
  EXPECT_TRUE(storage().has_unsaved_work());
  save();
  document().set_components(2);
  wait_until_idle();
  EXPECT_TRUE(storage().has_unsaved_work());
}

TEST_F(StorageTest, UndoingBackToWhatWasSavedIsClean) {
  remove("person01");
  document().history().undo();
  EXPECT_FALSE(storage().has_unsaved_work());
  EXPECT_TRUE(fs::is_empty(recovery_root()));
}

TEST_F(StorageTest, FlagsOverrideTheSavedRecipeAndAPresetReplacesIt) {
  document().set_options({.method = Method::Fisherfaces});
  save();
  wait_until_idle();
  storage().open(file("class.eflab"), {.components = 5});
  wait_until_idle();
  EXPECT_EQ(document().model()->recipe.method, Method::Fisherfaces);
  EXPECT_EQ(document().components(), 5);
  storage().open(file("class.eflab"), {}, {}, true);
  wait_until_idle();
  EXPECT_EQ(document().model()->recipe.method, Method::Eigenfaces);
}

TEST_F(StorageTest, AnEditDuringASaveStaysUnsaved) {
  save();
  remove("person01");
  EXPECT_EQ(people_of(saved()).size(), 4U);
  EXPECT_TRUE(storage().has_unsaved_work());
}

TEST_F(StorageTest, KeepsUnsavedWorkForItsOwnerAloneUntilItIsSaved) {
  remove("person01");
  const fs::path folder = fs::directory_iterator(recovery_root())->path();
  for (const fs::path& path : {folder, folder / "project.eflab"}) {
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none);
  }
  EXPECT_THAT(ui::Recovery::abandoned(), testing::IsEmpty());
  save();
  wait_until_idle();
  EXPECT_TRUE(fs::is_empty(recovery_root()));
}

TEST_F(StorageTest, WhatAnEarlierCrashLeftLosesOnlyWhoeverIsForgotten) {
  document().edit("Rename", with_person_renamed(document().edited(), "person01", "Ann"));
  wait_until_idle();
  crash();
  open_the_file();
  document().edit("Rename", with_person_renamed(document().edited(), "person03", "Bob"));
  remove("person02");
  save();
  wait_until_idle();
  EXPECT_THAT(people_of(read_copy(ui::to_path(ui::Recovery::abandoned().value(0)))),
              testing::ElementsAre("Ann", "person03", "person04"));
}

TEST_F(StorageTest, ChoosingToCropSavesOnlyHeadsAndChoosingBackGivesThePhotos) {
  const FaceSet photos = as_photos(portrait_faces(1, 2));
  document().reset({photos});
  document().set_options({.crop = Crop::Face});
  save();
  wait_until_idle();
  EXPECT_LT(saved().faces.images[0].original->size.area(),
            photos.images[0].original->size.area() / 3);
  document().set_options({});
  wait_until_idle();
  EXPECT_EQ(document().project().faces.images[0].original, photos.images[0].original);
}

TEST_F(StorageTest, ForgettingOutlastsACrashAndReachesTheOlderCopyWhenItIsSaved) {
  document().edit("Rename", with_person_renamed(document().edited(), "person01", "Ann"));
  wait_until_idle();
  crash();
  const QString older = ui::Recovery::abandoned().value(0);
  open_the_file();
  remove("person02");
  crash();
  QStringList copies = ui::Recovery::abandoned();
  copies.removeOne(older);
  storage().restore(copies.value(0));
  wait_until_idle();
  EXPECT_EQ(people_of(read_copy(ui::to_path(older))).size(), 4U);
  save();
  wait_until_idle();
  EXPECT_THAT(people_of(read_copy(ui::to_path(older))),
              testing::ElementsAre("Ann", "person03", "person04"));
}

}  // namespace eigenface::test
