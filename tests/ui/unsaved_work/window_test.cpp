#include "core/project/heads.h"
#include "tests/support/made_up_faces.h"
#include "tests/ui/unsaved_work/unsaved_work_test.h"

namespace eigenface::test {

TEST_F(UnsavedWork, RestoredWorkIsUnsavedAndKeepsItsCopy) {
  remove("person01");
  crash();
  restore();
  answer_question(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  crash();
  restore();
  EXPECT_EQ(people_of(document().project()).size(), 3U);
}

TEST_F(UnsavedWork, QuittingWaitsForTheFirstSave) {
  answer_file(file("class"));
  trigger("save");
  EXPECT_FALSE(window->close());
  wait_until([this] { return !window->isVisible(); });
  EXPECT_EQ(saved_people(), 4U);
}

TEST_F(UnsavedWork, QuittingStopsIfThatSaveFails) {
  window->storage().save(file("missing/a.eflab"), ui::Storage::IfChanged::Refuse);
  window->close();
  wait_until_idle();
  EXPECT_TRUE(window->isVisible());
  EXPECT_THAT(notice(), testing::HasSubstr("a.eflab"));
}

TEST_F(UnsavedWork, ATableOfMeasurementsGoesToItsPageAndLeavesTheProject) {
  scratch.write("flowers.csv", "length,width,kind\n5.1,3.5,a\n4.9,3.0,a\n6.3,2.9,b\n");
  QString found;
  QObject::connect(&window->storage(), &ui::Storage::table_found,
                   [&](const QString& path) { found = path; });
  drop(window.get(), {file("flowers.csv")});
  wait_until_idle();
  EXPECT_EQ(found, file("flowers.csv"));
  EXPECT_EQ(notice(), "");
  EXPECT_EQ(document().project().faces.size(), 20);
}

TEST_F(SavedWork, AnEditWhileAnotherProjectOpensIsAskedAbout) {
  window->storage().open(file("class.eflab"));
  answer_question(QMessageBox::Cancel);
  remove("person01");
  EXPECT_EQ(people_of(document().project()).size(), 3U);
}

TEST_F(SavedWork, AProjectThatCropsFacesOnPixelsIsOfferedPatches) {
  Project old = document().project();
  old.model->recipe.crop = Crop::Face;
  document().reset(old);
  switch_language("zh_CN");
  click("use_patches");
  EXPECT_EQ(document().edited().options.features, Features::Patches);
  old.options.features = Features::Pixels;
  document().reset(old);
  EXPECT_EQ(notice(), "");
}

TEST_F(SavedWork, IsCleanOnlyAfterAGoodSave) {
  remove("person01");
  EXPECT_TRUE(window->isWindowModified());
  window->storage().save(file("missing/a.eflab"), ui::Storage::IfChanged::Refuse);
  wait_until_idle();
  EXPECT_THAT(notice(), testing::HasSubstr("a.eflab"));
  EXPECT_TRUE(window->isWindowModified());
  trigger("save");
  wait_until_idle();
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_EQ(saved_people(), 3U);
  EXPECT_EQ(notice(), "");
}

TEST_F(SavedWork, AsksBeforeClosingAndSavesFirst) {
  remove("person01");
  answer_question(QMessageBox::Cancel);
  window->close();
  EXPECT_TRUE(window->isVisible());
  answer_question(QMessageBox::Save);
  quit();
  EXPECT_EQ(saved_people(), 3U);
}

TEST_F(SavedWork, OffersToReloadAFileThatChanged) {
  change_elsewhere();
  click("reload");
  wait_until_idle();
  EXPECT_EQ(document().project().faces.size(), 4);
}

TEST_F(SavedWork, OverwritesAnotherProgramsChangeOnlyWhenTold) {
  remove("person01");
  change_elsewhere();
  trigger("save");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 2U);
  click("overwrite");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 3U);
}

TEST_F(SavedWork, OffersUnsavedWorkBackAfterACrash) {
  remove("person01");
  crash();
  restore();
  EXPECT_EQ(people_of(*document().model()->gallery).size(), 3U);
  EXPECT_TRUE(window->isWindowModified());
  trigger("save");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 3U);
  EXPECT_TRUE(fs::is_empty(recovery));
}

TEST_F(UnsavedWork, HoldingOutIsAskedAboutAndOutlastsACrash) {
  document().edit("Hold out", with_held_out(document().edited(), std::vector{0}, true));
  wait_until_idle();
  answer_question(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  crash();
  restore();
  EXPECT_TRUE(document().project().faces.images[0].held_out);
}

TEST_F(SavedWork, PicturesConfirmedInARushAllArriveAndQuittingWaitsForThem) {
  const FaceSet more = generate_faces({2, 7, {23, 28}});
  document().enrol_picture("person01", more.images[6].original, {});
  document().enrol_picture("person02", more.images[13].original, {});
  answer_question(QMessageBox::Save);
  quit();
  EXPECT_EQ(saved().faces.size(), 22);
}

TEST_F(UnsavedWork, AConfirmedPictureOffersUndoAndBringsNobodyBack) {
  const auto picture = generate_faces({1, 7, {23, 28}}).images[6].original;
  document().enrol_picture("person01", picture, {});
  wait_until_idle();
  click("undo_picture");
  EXPECT_EQ(document().edited().faces.size(), 20);
  document().enrol_picture("person01", picture, {});
  remove("person01");
  EXPECT_EQ(people_of(document().project()).size(), 3U);
}

TEST_F(UnsavedWork, AProjectOfWholePhotosOpensUnchangedAndOffersToTrim) {
  const RecipeOptions options{.crop = Crop::Face};
  const Training whole = train(as_photos(portrait_faces(1, 2)), options, *document().finder());
  save_project({whole.faces, options, whole.model}, project);
  open_the_file();
  EXPECT_EQ(*document().project().faces.images[0].original, *whole.faces.images[0].original);
  click("trim_photos");
  wait_until_idle();
  EXPECT_FALSE(holds_whole_photos(document().project()));
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(UnsavedWork, AFailedTrainingSaysWhyAndKeepsTheFaces) {
  show_page("eigenfaces");
  document().set_options({.components = -1});
  wait_until_idle();
  EXPECT_NE(notice(), "");
  EXPECT_EQ(text_of("empty_title"), "These faces are not trained");
  EXPECT_EQ(document().project().faces.size(), 20);
  trigger("undo");
  EXPECT_TRUE(find("mean_face")->isVisible());
}

}  // namespace eigenface::test
