#include <gmock/gmock.h>

#include "core/generator/generator.h"
#include "core/images/align.h"
#include "core/images/codec.h"
#include "core/images/transform.h"
#include "core/recognition/preparation.h"
#include "core/sources/source.h"
#include "tests/support/made_up_faces.h"
#include "tests/support/open_set.h"
#include "tests/support/test_data.h"

namespace eigenface {

TEST(Verdict, AnEnrolledPictureIsKnownUnderEveryDistance) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(8, 3);
  for (const auto& [name, distance] : choices<Distance>()) {
    const Recognizer recognizer(train(faces, {.mirror = true, .distance = distance}, finder).model,
                                finder);
    const Recognition result = recognizer.recognize(*faces.images[4].original, 100)[0];
    EXPECT_EQ(result.person, faces.images[4].person) << name;
    EXPECT_EQ(result.neighbors.size(), faces.size()) << "a mirrored copy is no extra neighbour";
  }
}

TEST(Verdict, BlankPicturesAndNoiseAreNoFaces) {
  const FaceFinder finder;
  for (const int people : {1, 8}) {
    for (const Preset preset : {Preset::Textbook, Preset::Lighting}) {
      const Recognizer recognizer(
          train(test::small_faces(people, 4), {.preset = preset}, finder).model, finder);
      for (const Image& picture : test::pictures_of_nothing({46, 56})) {
        EXPECT_EQ(recognizer.recognize(picture)[0].verdict, Verdict::NotAFace);
      }
    }
  }
}

TEST(Verdict, ThresholdsHoldTheChosenRateWhateverTheDistance) {
  const FaceFinder finder;
  const FaceSet faces = generate_faces({.people = 45, .images = 4, .size = {23, 28}});
  for (const auto& [name, distance] : choices<Distance>()) {
    const RecipeOptions options{.components = 20, .distance = distance, .false_accept = 0.2};
    EXPECT_NEAR(test::leave_every_third_out(faces, 3, options, finder).false_accept(), 0.2, 0.12)
        << name;
  }
}

TEST(Verdict, ThresholdsCanBeMovedByHand) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(8, 4), 1);
  Model model = train(faces, {}, finder).model;
  const auto verdict_at = [&](Thresholds thresholds) {
    model.manual_thresholds = thresholds;
    return Recognizer(model, finder).recognize_prepared(*faces.images[3].original).verdict;
  };
  EXPECT_EQ(verdict_at({1e9, 1e9}), Verdict::Known);
  EXPECT_EQ(verdict_at({1, 1e9}), Verdict::Unknown);
  EXPECT_EQ(verdict_at({1e9, 1}), Verdict::NotAFace);
}

TEST(Verdict, SaysWhenThereAreTooFewPeopleToEstimate) {
  const auto rates_for = [](int people) {
    const Model model = train(test::small_faces(people, 5), {}, FaceFinder()).model;
    return describe(expected_rates(model.calibration, model.thresholds().match)).text();
  };
  EXPECT_THAT(rates_for(2), testing::HasSubstr("too few people"));
  EXPECT_THAT(rates_for(10), testing::HasSubstr("% of strangers"));
}

TEST(Verdict, APhotoIsFramedForAModelOfCroppedFaces) {
  const FaceFinder finder;
  const FaceSet faces = generate_faces({.people = 6, .images = 5});
  const Recognizer recognizer(train(faces, {}, finder).model, finder);
  const FaceImage selfie = test::as_photos(test::portrait_faces(3, 1)).images[2];
  const Recognition result = recognizer.recognize(*selfie.original)[0];
  EXPECT_TRUE(result.reframed);
  EXPECT_NE(result.verdict, Verdict::NotAFace);
  EXPECT_EQ(recognizer.model().gallery->entries[result.neighbors[0].entry].person, selfie.person);
  EXPECT_FALSE(recognizer.recognize(*test::portrait_faces(1, 1).images[0].original)[0].reframed);
}

class VerdictOnRealData : public test::WithTestData {
 protected:
  FaceSet located(FaceSet faces) {
    std::vector<Message> notes;
    return locate_faces(std::move(faces), finder, notes);
  }

  static void expect_rates(const test::OpenSetScore& score, double strangers, double enrolled) {
    EXPECT_LE(score.false_accept(), strangers);
    EXPECT_GE(score.true_accept(), enrolled);
    EXPECT_LE(score.not_a_face(), 0.03);
  }

  FaceFinder finder;
};

TEST_F(VerdictOnRealData, PhotosMeetTheirTargets) {
  FaceSet photos = located(load_faces(data("faces/photos")));
  const RecipeOptions options{.preset = Preset::Photos};
  expect_rates(test::leave_every_third_out(photos, 3, options, finder), 0.05, 0.95);
  // Every group would align every photo again, and to the same pixels.
  const Recipe aligned{.size = {80, 96}, .crop = Crop::Face};
  for (FaceImage& photo : photos.images) {
    if (!photo.location) continue;
    photo.original = std::make_shared<GreyImage>(*prepare_face(photo, aligned));
    photo.location = {{0, 0, 80, 96}, standard_eyes(aligned.size)};
  }
  expect_rates(test::small_groups(photos, 2, 1,
                                  {.preset = Preset::Photos, .features = Features::Pixels}, finder),
               0.10, 0.80);
}

TEST_F(VerdictOnRealData, AttMeetsItsTargets) {
  const FaceSet att = load_faces(data("faces/att"));
  expect_rates(test::leave_every_third_out(att, 5, {.preset = Preset::Auto}, finder), 0.05, 0.95);
}

TEST_F(VerdictOnRealData, LandscapesAreNeverKnown) {
  // All forty people give a landscape its chance, with three pictures each.
  const FaceSet att = located(load_faces(data("faces/att"), {.exclude = {"[4-9].pgm", "10.pgm"}}));
  ASSERT_EQ(att.size(), 120);
  std::vector<Image> pictures = test::pictures_of_nothing({92, 112});
  for (const char* name : {"Landscape_1.jpg", "Portrait_1.jpg"}) {
    const Image scene = read_image(data("formats/exif-orientation") / name);
    pictures.push_back(scene);
    for (const double zoom : {1.0, 2.0, 4.0}) {
      pictures.push_back(cover(moved(scene, {300, 0}, 0, zoom), {92, 112}));
    }
  }
  for (const auto& [name, preset] : choices<Preset>()) {
    const Recognizer recognizer(train(att, {.preset = preset}, finder).model, finder);
    for (const Image& picture : pictures) {
      for (const Recognition& result : recognizer.recognize(picture)) {
        EXPECT_NE(result.verdict, Verdict::Known) << name;
      }
    }
  }
}

}  // namespace eigenface
