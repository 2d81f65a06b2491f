#include <gmock/gmock.h>

#include <Eigen/Cholesky>
#include <set>

#include "core/base/eigen_view.h"
#include "core/base/random.h"
#include "core/images/transform.h"
#include "core/project/project_file.h"
#include "core/recognition/patches/patch_comparison.h"
#include "core/recognition/patches/patch_splits.h"
#include "core/recognition/preparation.h"
#include "core/sources/source.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_faces.h"
#include "tests/support/patch_trials.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_data.h"

namespace eigenface {
namespace {

const RecipeOptions by_patches{.mirror = true, .features = Features::Patches};

TEST(PatchMatcher, ScoresAreCosinesWithTheDirectionsOfRidgeRegression) {
  Random random(1);
  Eigen::MatrixXd faces(5, 40);
  for (double& value : faces.reshaped()) value = random.normal();
  faces.rowwise().normalize();
  const Eigen::MatrixXd gallery = faces.topRows(4);
  const auto among = [&](std::span<const int> /*all, in order*/) {
    Matrix<double> cosines(4, 4);
    view(cosines) = gallery * gallery.transpose();
    return cosines;
  };
  const Eigen::VectorXd probe = (faces.row(4) + 0.4 * (faces.row(0) + faces.row(1))).normalized();
  const Eigen::VectorXd cosines = gallery * probe;
  const std::vector<double> distances =
      PatchMatcher({0, 0, 1, 1}, among, {}).distances({cosines.data(), 4});

  // The large problem, over features, which the matcher never forms.
  const Eigen::MatrixXd scatter =
      gallery.transpose() * gallery + 0.1 * Eigen::MatrixXd::Identity(40, 40);
  const Eigen::VectorXd direction =
      scatter.llt().solve((gallery.row(0) + gallery.row(1)).transpose()).normalized();
  ASSERT_GT(direction.dot(probe), 0.05);
  EXPECT_NEAR(std::min(distances[0], distances[1]), 1 - direction.dot(probe), 1e-9);
  EXPECT_NEAR(distances[0] - distances[1], cosines[1] - cosines[0], 1e-9);
}

TEST(ScoreRule, AsksMoreOfAlikePhotosOfLargerGroupsAndForFewerStrangers) {
  const ScoreRule rule;
  EXPECT_LT(rule.match_distance({0, 0.1, 0.1}), rule.match_distance({0, 0.1, 0.5}));
  EXPECT_LT(rule.full_score(1, 0.02), rule.full_score(30, 0.02));
  EXPECT_LT(rule.full_score(5, 0.02), rule.full_score(5, 0.005));
  EXPECT_GT(rule.full_score(1, 0.5), 0);
}

TEST(Patches, TheTrialsOfTheBenchmarkGiveTheRecognizersMatchDistances) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(2, 3), 1);
  const Recognizer recognizer(train(faces, by_patches, finder).model, finder);
  const Recognition result = recognizer.recognize(*faces.images[2].original)[0];
  const test::Outcomes outcomes =
      test::PatchTrials(faces, finder, Crop::None).enrol(2, test::first_enrolled(2));
  const ScoreRule rule;
  const PatchScore& trial = outcomes.ranked_first.at(0);
  EXPECT_NEAR(result.match, rule.match_distance(trial), 1e-6);
  EXPECT_NEAR(result.scores[0].score, trial.score, 1e-6);
  EXPECT_NEAR(result.scores[0].needed, rule.full_score(2, 0.02) * rule.share(trial), 1e-6);
}

TEST(Patches, AKnownDescriptionIsReusedOnlyForTheSameFraming) {
  const FaceFinder finder("");
  FaceSet faces = test::small_faces(1, 1);
  const std::vector<int> images{0};
  Descriptions known = describe_images(faces, images, Crop::None, {}, finder, {});
  known.bytes = std::make_shared<ByteMatrix>(1, kDescriptionBytes);  // No picture gives zeros.
  faces.images[0].location = FaceLocation{{5, 10, 36, 36}};
  EXPECT_EQ(*describe_images(faces, images, Crop::None, known, finder, {}).bytes, *known.bytes);
  known.images = faces.images;
  EXPECT_NE(*describe_images(faces, images, Crop::Face, known, finder, {}).bytes, *known.bytes);
}

TEST(Patches, RepeatedPicturesSupportNoPromiseOfRates) {
  FaceSet faces = test::small_faces(10, 1);
  for (int i = 0; i < 90; ++i) faces.images.push_back(FaceImage(faces.images[i]));
  const Calibration calibration = train(faces, by_patches, FaceFinder()).model.calibration;
  EXPECT_THAT(calibration.enrolled, testing::IsEmpty());
  EXPECT_THAT(calibration.strangers, testing::IsEmpty());
}

TEST(Patches, NameCroppedFacesAndListNeighboursByTheScoreThatDecides) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(3, 4), 1);
  const Recognizer recognizer(train(faces, by_patches, finder).model, finder);
  const Recognition result = recognizer.recognize_prepared(*faces.images[7].original, 100);
  ASSERT_EQ(result.neighbors.size(), 9);
  EXPECT_EQ(recognizer.model().gallery->entries[result.neighbors[0].entry].person,
            faces.images[7].person);
  EXPECT_DOUBLE_EQ(1 - result.scores[0].score, result.neighbors[0].distance);
  EXPECT_TRUE(std::ranges::is_sorted(result.neighbors, {}, &Neighbor::distance));
  EXPECT_THAT(
      [&] {
        recognizer.recognize_prepared(Image({5, 5}));
      },
      test::refuses(ErrorKind::BadOption, "5x5"));
}

TEST(Patches, WorkWithoutTheLandmarkModel) {
  const FaceFinder finder("");
  const FaceSet faces = hold_out_last(test::portrait_faces(2, 3), 1);
  const Recognizer recognizer(train(faces, {.preset = Preset::Photos}, finder).model, finder);
  const Recognition result = recognizer.recognize(*faces.images[5].original)[0];
  EXPECT_EQ(result.compared.size, kWarpedSize);
  EXPECT_EQ(recognizer.model().gallery->entries[result.neighbors.at(0).entry].person,
            faces.images[5].person);
}

TEST(Patches, ASavedProjectAnswersAlike) {
  const FaceFinder finder;
  const test::ScratchFolder folder;
  const FaceSet faces = hold_out_last(test::small_faces(2, 3), 1);
  const Project project = retrain({faces, by_patches}, finder).project;
  save_project(project, folder / "p.eflab");
  const Project opened = open_project(folder / "p.eflab").project;
  EXPECT_EQ(opened.options, project.options);
  EXPECT_EQ(opened.model->calibration, project.model->calibration);
  const Image& probe = *faces.images[2].original;
  EXPECT_EQ(Recognizer(*opened.model, finder).recognize_prepared(probe).match,
            Recognizer(*project.model, finder).recognize_prepared(probe).match);
}

TEST(Patches, ThePhotosPresetKeepsPixelsForWhoeverSaysHowToCompareWeights) {
  const auto features_of = [](RecipeOptions options) {
    options.crop = Crop::None;
    return train(test::small_faces(2, 2), options, FaceFinder()).model.recipe.features;
  };
  EXPECT_EQ(features_of({.preset = Preset::Photos}), Features::Patches);
  EXPECT_EQ(features_of({.preset = Preset::Photos, .distance = Distance::Manhattan}),
            Features::Pixels);
}

TEST(Verdict, EveryEnrolledPictureIsNamedHoweverUnlikeTheOthers) {
  const FaceFinder finder("");
  // Two names over twelve different people: no picture is like its person's mean.
  FaceSet faces = test::small_faces(12, 1);
  for (int i = 0; i < faces.size(); ++i) faces.images[i].person = i % 2 == 0 ? "even" : "odd";
  for (const RecipeOptions& options : {RecipeOptions{},
                                       {.preset = Preset::Lighting},
                                       by_patches,
                                       {.components = 2, .distance = Distance::Cosine}}) {
    const Recognizer recognizer(train(faces, options, finder).model, finder);
    for (const FaceImage& image : faces.images) {
      EXPECT_EQ(recognizer.recognize(*image.original)[0].person, image.person) << to_flags(options);
    }
  }
}

class PatchesOnRealData : public test::WithTestData {
 protected:
  FaceSet located(FaceSet faces) const {
    std::vector<Message> notes;
    return locate_faces(std::move(faces), finder, notes);
  }

  FaceFinder finder;
};

TEST_F(PatchesOnRealData, FriendsAreNamedOnAnotherDayAndStrangersAreNot) {
  const FaceSet faces = test::half_of(load_faces(data("faces/other_days")), test::Half::Second);
  const test::PatchTrials days(test::with_middle_faces(faces, finder), finder);
  for (const auto& [people, named] : {std::pair(2, 0.88), {5, 0.87}, {15, 0.80}}) {
    const test::OpenSetScore score = days.enrol(people, test::first_enrolled(5)).named();
    EXPECT_GE(score.true_accept(), named) << people;
    EXPECT_GE(score.ranked_first(), 0.95) << people;
    EXPECT_LE(score.false_accept(), 0.035) << people;
  }
}

TEST_F(PatchesOnRealData, StrangersBeforeOneStudioCameraAreNotNamed) {
  for (const std::string group : {"black", "east-asian"}) {
    const test::PatchTrials trials(located(load_faces(data("faces/studio/" + group))), finder);
    for (const int people : {1, 2}) {
      const test::OpenSetScore score = trials.enrol(people, test::first_enrolled(1)).named();
      EXPECT_GE(score.true_accept(), 0.95) << group << people;
      EXPECT_LE(score.false_accept(), 0.04) << group << people;
    }
  }
}

TEST_F(PatchesOnRealData, FriendsAreNamedAtASecondSittingAndStrangersAreNot) {
  // Ten frames of the first sitting, and then four of the second.
  const FaceSet all = load_faces(data("faces/two_sittings"), {.exclude = {"turned"}});
  FaceSet faces;
  for (const std::vector<int>& images : images_by_person(all)) {
    for (int place = 0; place < std::ssize(images); ++place) {
      const test::Role role = test::ten_frames(place);
      if (role == test::Role::Enrolled || (role == test::Role::Probe && place % 6 == 2))
        faces.images.push_back(all.images[images[place]]);
    }
  }
  const test::PatchTrials trials(located(faces), finder);
  for (const int people : {1, 2, 5}) {
    const test::OpenSetScore score = trials.enrol(people, test::first_enrolled(10)).named();
    EXPECT_GE(score.true_accept(), 0.93) << people;
    EXPECT_LE(score.false_accept(), 0.04) << people;
  }
}

TEST_F(PatchesOnRealData, EnrollingALookalikeLosesNobody) {
  const auto photos_of = [&](const std::string& person) {
    FaceSet theirs = load_faces(data("faces/photos/person_" + person));
    for (FaceImage& image : theirs.images) image.person = person;
    return theirs.images;
  };
  FaceSet faces;
  for (const auto& [person, count] : {std::pair("01", 3), {"04", 3}, {"07", 3}, {"22", 1}})
    std::copy_n(photos_of(person).begin(), count, std::back_inserter(faces.images));
  const Recognizer recognizer(train(faces, {.preset = Preset::Photos}, finder).model, finder);
  for (const FaceImage& image : photos_of("01"))
    EXPECT_EQ(recognizer.recognize(*image.original)[0].person, "01") << image.name;
}

TEST_F(PatchesOnRealData, TiltedTightAndGroupPhotosAreFoundAndNamed) {
  const FaceSet faces = load_faces(data("faces/other_days"), {.exclude = {"person_[1-6]*"}});
  const Recognizer recognizer(
      train(hold_out_last(faces, 1), {.preset = Preset::Photos}, finder).model, finder);
  std::vector<Image> unseen;
  int named = 0;
  for (int i = 9; i < faces.size(); i += 10) {
    const Image& photo = unseen.emplace_back(*faces.images[i].original);
    for (const Image& odd : {moved(photo, {}, 30, 1), moved(photo, {}, -30, 1),
                             cover(moved(photo, {}, 0, 2.4), {100, 100})}) {
      named += recognizer.recognize(odd)[0].person == faces.images[i].person;
    }
  }
  EXPECT_GE(named, 21) << "of 27";
  std::set<std::string> in_group;
  for (const Recognition& face : recognizer.recognize(cover(montage(unseen, 9), {1370, 150})))
    in_group.insert(face.person);
  in_group.erase("");
  EXPECT_GE(in_group.size(), 7) << "of 9";
}

}  // namespace
}  // namespace eigenface
