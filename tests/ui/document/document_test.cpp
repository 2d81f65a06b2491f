#include "tests/ui/document/document_test.h"

namespace eigenface::test {

TEST_F(DocumentTest, MovingKTruncatesAtOnceAndRetunesLater) {
  open_faces();
  const auto basis = document().model()->basis;
  EXPECT_EQ(document().max_components(), 15);
  document().set_components(3);
  EXPECT_EQ(document().recognizer()->model().recipe.components, 3);
  EXPECT_FALSE(document().is_tuned());
  wait_until_idle();
  EXPECT_TRUE(document().is_tuned());
  EXPECT_EQ(document().model()->basis, basis);
  EXPECT_EQ(document().model()->calibration,
            retune(*document().model(), document().project().faces).calibration);
}

TEST_F(DocumentTest, AnEditEqualsAFreshTrainingAndUndoNeedsNone) {
  open_faces();
  const auto before = document().model()->basis;
  document().edit("Remove", without_person(document().edited(), "person02"));
  EXPECT_EQ(document().project().faces.size(), 20);
  EXPECT_EQ(document().edited().faces.size(), 15);
  wait_until_idle();
  const Model fresh = train(document().project().faces, {}, *document().finder(), {}, 400).model;
  EXPECT_EQ(*document().model()->basis, *fresh.basis);
  document().history().undo();
  EXPECT_EQ(document().model()->basis, before);
}

TEST_F(DocumentTest, EarlierStepsGiveUpTheirModelsAndUndoTrainsThemAgain) {
  open_faces();
  const Basis first = *document().model()->basis;
  const std::weak_ptr<const Basis> held = document().model()->basis;
  for (const char* person : {"person01", "person02"}) {
    document().edit("Remove", without_person(document().edited(), person));
    wait_until_idle();
  }
  EXPECT_TRUE(held.expired());
  document().history().setIndex(0);
  wait_until_idle();
  EXPECT_EQ(*document().model()->basis, first);
}

TEST_F(DocumentTest, KMovedDuringTrainingIsKept) {
  open_faces();
  document().edit("Remove", without_person(document().edited(), "person02"));
  document().set_components(2);
  wait_until_idle();
  EXPECT_EQ(document().project().faces.size(), 15);
  EXPECT_EQ(document().components(), 2);
  EXPECT_TRUE(document().is_tuned());
}

TEST_F(DocumentTest, KeepingTheSpaceSurvivesSavingAndOpening) {
  open_faces();
  const std::vector<double> mean = document().model()->basis->mean;
  Project project = document().edited();
  project.faces.images.push_back(generate_faces({5, 1, {23, 28}}).images.back());
  document().edit("Enrol", project, Space::Keep);
  storage().save(file("a.eflab"), ui::Storage::IfChanged::Refuse);
  wait_until_idle();
  storage().open(file("a.eflab"));
  wait_until_idle();
  EXPECT_THAT(document().model()->basis->mean, testing::Pointwise(testing::DoubleNear(1e-4), mean));
  EXPECT_EQ(people_of(*document().model()->gallery).size(), 5U);
}

TEST_F(DocumentTest, AProjectFromAFileGainsSpareComponents) {
  const Project small{generate_faces({4, 5, {23, 28}}), {.components = 3}};
  save_project(retrain(small, *document().finder()).project, scratch / "a.eflab");
  storage().open(file("a.eflab"));
  wait_until_idle();
  EXPECT_EQ(document().components(), 3);
  EXPECT_EQ(document().max_components(), 19);
  EXPECT_FALSE(storage().has_unsaved_work());
}

TEST_F(DocumentTest, TheSelectionFollowsItsPictureThroughAnEdit) {
  open_faces();
  document().select(12);
  const std::string name = document().selected_image()->name;
  document().edit("Remove", without_person(document().edited(), "person01"));
  wait_until_idle();
  EXPECT_EQ(document().selection(), 7);
  EXPECT_EQ(document().selected_image()->name, name);
}

TEST_F(DocumentTest, ThresholdsSetByHandLastUntilKMoves) {
  open_faces();
  document().set_manual_thresholds(Thresholds{5, 6});
  EXPECT_EQ(document().recognizer()->model().thresholds(), (Thresholds{5, 6}));
  document().set_components(2);
  EXPECT_FALSE(document().model()->manual_thresholds);
}

}  // namespace eigenface::test
