#include "core/recognition/comparison.h"
#include "core/recognition/pixels/matcher.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

#include "core/base/random.h"
#include "core/images/transform.h"
#include "core/project/project_file.h"
#include "core/sources/source.h"
#include "tests/support/made_up_faces.h"
#include "tests/support/open_set.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_data.h"

namespace eigenface {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The next frame of a video in which nothing moves.
FaceImage with_noise(FaceImage image, Random& random) {
  GreyImage frame = *image.original;
  for (std::uint8_t& level : frame.pixels)
    level = static_cast<std::uint8_t>(std::clamp(level + random.below(5) - 2, 0, 255));
  image.original = std::make_shared<GreyImage>(frame);
  return image;
}

FaceSet first_people(FaceSet faces, int people) {
  faces.images.resize(images_by_person(faces).at(people).front());
  return faces;
}

void expect_score_decides(const Recognition& result, const Model& model) {
  ASSERT_EQ(result.scores.size(), 2);
  const PersonMatch& best = result.scores[0];
  const bool suffices =
      score_kind(model).higher_is_better ? best.score >= best.needed : best.score <= best.needed;
  EXPECT_EQ(result.verdict, suffices ? Verdict::Known : Verdict::Unknown);
  EXPECT_EQ(result.match <= model.thresholds().match, suffices);
  EXPECT_EQ(best.entry, result.neighbors.at(0).entry);
  EXPECT_NE(best.person, result.scores[1].person);
  EXPECT_THAT(result.explanation.text(), HasSubstr(best.person));
}

TEST(Comparison, TheScoreThatIsShownDecidesUnderEveryKind) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(4, 3), 1);
  for (const RecipeOptions& options :
       {RecipeOptions{}, {.classifier = "mean"}, {.features = Features::Patches}}) {
    SCOPED_TRACE(to_flags(options));
    Model model = train(first_people(faces, 3), options, finder).model;
    const Thresholds calibrated = model.thresholds();
    for (const double match : {calibrated.match, 0.0, 1e9}) {
      model.manual_thresholds = {match, calibrated.residual};
      const Recognizer recognizer(model, finder);
      for (const int probe : {2, 11}) {
        const Recognition result = recognizer.recognize_prepared(*faces.images[probe].original, 2);
        expect_score_decides(result, model);
        EXPECT_FALSE(result.compared.empty());
        EXPECT_EQ(recognizer.likeness(result).nearest.size, result.compared.size);
      }
    }
  }
}

TEST(Comparison, PatchesIgnoreAClassifier) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(2, 2);
  const Model model =
      train(faces, {.features = Features::Patches, .classifier = "svm"}, finder).model;
  EXPECT_EQ(model.recipe.classifier, "nearest");
  EXPECT_TRUE(
      Recognizer(model, finder).recognize_prepared(*faces.images[0].original).evidence.empty());
}

TEST(Comparison, ANameGoesToTheOneFaceThatIsMostLikeItsPerson) {
  const auto face = [](const std::string& person, const std::string& likely, double match) {
    Recognition result;
    result.verdict = person.empty() ? Verdict::Unknown : Verdict::Known;
    result.person = person;
    result.likely_person = likely;
    result.match = match;
    return result;
  };
  std::vector faces{face("Ann", "", 2), face("Ann", "", 1), face("Bo", "", 3), face("", "Bo", 9)};
  give_each_name_once(faces);
  EXPECT_EQ(faces[0].verdict, Verdict::Unknown);
  EXPECT_EQ(faces[0].person, "");
  EXPECT_THAT(faces[0].explanation.text(), HasSubstr("another face"));
  EXPECT_EQ(faces[1].person, "Ann");
  EXPECT_EQ(faces[2].person, "Bo");
  EXPECT_EQ(faces[3].likely_person, "");
}

TEST(Comparison, APhotoOnItsSideIsNamedWhereItLies) {
  const FaceFinder finder;
  const FaceSet photos = test::as_photos(test::portrait_faces(2, 1));
  const Recognizer recognizer(train(photos, {.preset = Preset::Photos}, finder).model, finder);
  GreyImage photo = *photos.images[1].original;
  Point centre = recognizer.recognize(photo).at(0).location.value().box.centre();
  for (int turn = 1; turn < 4; ++turn) {
    GreyImage turned({photo.size.height, photo.size.width});
    for (int y = 0; y < photo.size.height; ++y) {
      for (int x = 0; x < photo.size.width; ++x)
        turned.at(photo.size.height - 1 - y, x) = photo.at(x, y);
    }
    centre = {photo.size.height - centre.y, centre.x};
    photo = turned;
    const Recognition result = recognizer.recognize(photo).at(0);
    EXPECT_EQ(result.person, photos.images[1].person) << turn;
    EXPECT_NEAR(result.location.value().box.centre().x, centre.x, 2) << turn;
    EXPECT_NEAR(result.location.value().box.centre().y, centre.y, 2) << turn;
  }
}

TEST(PixelRule, WithFewPeopleAFriendsWeightsAreNotEnough) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(3, 4);
  Model model = train(first_people(faces, 2), {}, finder).model;
  // A friend's picture, plus all of a stranger that the eigenfaces cannot see.
  const std::vector<std::uint8_t>& stranger = faces.images.back().original->pixels;
  const std::vector<float> seen =
      reconstruct(*model.basis, project(*model.basis, stranger, model.recipe.span()).weights);
  std::vector<float> disguise =
      reconstruct(*model.basis, model.gallery->projections.weights.row(0));
  for (std::size_t i = 0; i < seen.size(); ++i)
    disguise[i] += static_cast<float>(stranger[i]) - seen[i];
  model.manual_thresholds = {model.thresholds().match / 3, model.thresholds().residual};
  const Recognition result =
      Recognizer(model, finder).recognize_prepared(to_image(disguise, model.recipe.size));
  EXPECT_LT(result.neighbors.at(0).distance, 0.2 * model.thresholds().match);
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_THAT(result.explanation.text(), HasSubstr("fail to rebuild"));
}

TEST(PixelRule, FromTenPeopleTheDistanceAloneDecides) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(10, 2), 1);
  const Recognition result = Recognizer(train(faces, {}, finder).model, finder)
                                 .recognize_prepared(*faces.images[1].original);
  EXPECT_EQ(result.match, result.neighbors.at(0).distance);
}

TEST(PixelRule, OnlyTheSamePictureIsSaidToBeEnrolled) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(3, 3);
  const Recognizer recognizer(train(faces, {}, finder).model, finder);
  Random random(1);
  const Recognition same = recognizer.recognize_prepared(*faces.images[0].original);
  const Recognition next =
      recognizer.recognize_prepared(*with_noise(faces.images[0], random).original);
  EXPECT_THAT(same.explanation.text(), HasSubstr("this very picture"));
  EXPECT_THAT(next.explanation.text(), Not(HasSubstr("this very picture")));
  EXPECT_EQ(next.person, same.person);
}

TEST(PixelRule, EnrollingALookalikeCostsNobodyElseTheirName) {
  const FaceFinder finder;
  Random random(1);
  for (const int people : {4, 12}) {
    FaceSet faces = test::small_faces(people, 4);
    const Model before = train(faces, {}, finder).model;
    for (int i = 0; i < 4; ++i)
      faces.images.emplace_back(with_noise(faces.images[i], random)).person = "twin";
    // A fifth person lowers the misfit's weight, and with it everyone's match distance.
    const double expected = people < 10 ? 0.75 : 0.9;
    EXPECT_GT(train(faces, {}, finder).model.thresholds().match,
              expected * before.thresholds().match)
        << people;
  }
}

TEST(PixelRule, NearlyIdenticalFramesDoNotVouchForEachOther) {
  const auto promise_from = [](const FaceSet& faces) {
    const Model model = train(faces, {}, FaceFinder()).model;
    return expected_rates(model.calibration, model.thresholds().match).enrolled_named;
  };
  Random random(1);
  FaceSet frames;
  for (const FaceImage& image : test::small_faces(10, 1).images) {
    for (int frame = 0; frame < 4; ++frame) frames.images.push_back(with_noise(image, random));
  }
  EXPECT_FALSE(promise_from(frames));
  EXPECT_TRUE(promise_from(test::small_faces(10, 4)));
}

TEST(PlainLda, KeepsTheAxesAskedForAndWhitensTheScatterWithinPeople) {
  const FaceSet faces = test::small_faces(5, 4);
  const Model model = train(faces, {.components = 8, .fisher_axes = 2}, FaceFinder()).model;
  EXPECT_EQ(model.recipe.distance, Distance::Euclidean);
  const Matrix<double> points = Matcher(model).points();
  ASSERT_EQ(points.columns(), 2);
  for (int axis = 0; axis < 2; ++axis) {
    double within = 0;
    double between = 0;
    for (const std::vector<int>& rows : images_by_person(faces)) {
      double mean = 0;
      for (const int row : rows) mean += points(row, axis) / 4.0;
      for (const int row : rows) within += std::pow(points(row, axis) - mean, 2) / 20;
      between += mean * mean / 5;
    }
    EXPECT_NEAR(within, 1, 1e-4);
    EXPECT_NEAR(between / model.fisher.separations[axis], 1, 1e-4);
  }
  EXPECT_EQ(train(faces, {.fisher_axes = 9}, FaceFinder()).model.recipe.fisher_axes, 4);
}

TEST(Auto, TakesCroppedFacesWholeSoThatNoProbeLosesItsAnswer) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(2, 2);
  const Model model =
      train(faces, {.preset = Preset::Auto, .features = Features::Patches}, finder).model;
  ASSERT_TRUE(model.recipe.second_look);
  const GreyImage bent = moved(*faces.images[0].original, {}, 180, 1);
  EXPECT_EQ(Recognizer(model, finder).recognize(bent).at(0).scores.size(), 2);
}

TEST(Auto, ASecondLookOnlyEverHelpsAndIsSaved) {
  const FaceFinder finder;
  const test::ScratchFolder folder;
  const FaceSet faces = test::small_faces(2, 2);
  RecipeOptions options{.preset = Preset::Auto, .features = Features::Patches};
  const Project project = retrain({faces, options}, finder).project;
  save_project(project, folder / "p.eflab");
  options.crop = Crop::None;
  const GreyImage shifted = moved(*faces.images[0].original, {2, 3}, 10, 0.9);
  const auto match_under = [&](Model model) {
    model.manual_thresholds = {0, 1e9};
    return Recognizer(model, finder).recognize_prepared(shifted).match;
  };
  EXPECT_LT(match_under(*project.model), match_under(train(faces, options, finder).model));
  EXPECT_EQ(match_under(*project.model),
            match_under(*open_project(folder / "p.eflab").project.model));
}

class ComparisonOnRealData : public test::WithTestData {
 protected:
  FaceFinder finder;
};

/// Consecutive groups of people enrol their first `images`, and every other picture is a probe.
test::OpenSetScore in_groups(const FaceSet& faces, int people, int images,
                             const FaceFinder& finder) {
  const std::vector<std::vector<int>> everyone = images_by_person(faces);
  test::OpenSetScore score;
  for (int first = 0; first + people <= std::ssize(everyone); first += std::min(people, 3)) {
    FaceSet split = faces;
    for (FaceImage& image : split.images) image.held_out = true;
    std::set<std::string> names;
    for (const std::vector<int>& theirs : std::span(everyone).subspan(first, people)) {
      names.insert(faces.images[theirs[0]].person);
      for (const int i : std::span(theirs).first(images)) split.images[i].held_out = false;
    }
    const Recognizer recognizer(train(split, {}, finder).model, finder);
    for (const FaceImage& image : split.images) {
      if (!image.held_out) continue;
      const std::string named = recognizer.recognize_prepared(*image.original, 1).person;
      const bool enrolled = names.contains(image.person);
      ++(enrolled ? score.enrolled : score.strangers);
      score.enrolled_named += named == image.person;
      score.strangers_named += !enrolled && !named.empty();
    }
  }
  return score;
}

/// The people who played no part in choosing the constants, with small pictures.
FaceSet every_second_person(const FaceSet& all, Size size) {
  const std::vector<std::vector<int>> people = images_by_person(all);
  FaceSet faces;
  for (std::size_t person = 1; person < people.size(); person += 2) {
    for (const int i : people[person]) {
      FaceImage& image = faces.images.emplace_back(all.images[i]);
      image.original = std::make_shared<GreyImage>(cover(*image.original, size));
    }
  }
  return faces;
}

// It prints the table in docs/recognition.md.
TEST_F(ComparisonOnRealData, SmallGroupsNameFewStrangers) {
  const FaceSet yale_b = every_second_person(
      load_faces(data("faces/yale_b.zip"), {.exclude = {"*Ambient*"}}), {42, 48});
  const FaceSet att = every_second_person(load_faces(data("faces/att")), {46, 56});
  for (const int people : {1, 2, 5, 10}) {
    const test::OpenSetScore lamps = in_groups(yale_b, people, 48, finder);
    const test::OpenSetScore poses = in_groups(att, people, 5, finder);
    std::cout << people << " | " << lamps.true_accept() << " (" << lamps.false_accept() << ") | "
              << poses.true_accept() << " (" << poses.false_accept() << ")\n";
    EXPECT_LE(lamps.false_accept(), 0.04) << people;
    EXPECT_LE(poses.false_accept(), 0.05) << people;
    EXPECT_GE(poses.true_accept(), 1.0 / 3) << people;
  }
}

TEST_F(ComparisonOnRealData, NoStrangerUnderTheSameLampIsCalledAnEnrolledPicture) {
  const Recognizer recognizer(
      train(load_faces(data("inputs/odd/same_lamp/gallery")), {}, finder).model, finder);
  for (const FaceImage& image : load_faces(data("inputs/odd/same_lamp/strangers")).images) {
    EXPECT_THAT(recognizer.recognize(*image.original)[0].explanation.text(),
                Not(HasSubstr("this very picture")));
  }
}

TEST_F(ComparisonOnRealData, AutoTrainedOnSmallFrontalPicturesAnswersForTurnedHeads) {
  FaceSet faces;
  for (FaceImage image :
       load_faces(data("faces/two_sittings"), {.exclude = {"0[6-9]", "1[0-5]"}}).images) {
    image.person = image.name.substr(0, 2);
    image.held_out = image.name.find("/turned/") != std::string::npos;
    image.original = std::make_shared<GreyImage>(cover(*image.original, {128, 96}));
    if (image.held_out || (image.name.find("/1/") == 2 && image.name.ends_with("+0.jpg")))
      faces.images.push_back(image);
  }
  const auto named_under = [&](Preset preset) {
    const Recognizer recognizer(train(faces, {.preset = preset}, finder).model, finder);
    return std::ranges::count_if(faces.images, [&](const FaceImage& image) {
      const Recognition result = recognizer.recognize(*image.original)[0];
      return image.held_out && result.scores.at(0).person == image.person;
    });
  };
  EXPECT_GE(named_under(Preset::Auto), 0.95 * named_under(Preset::Textbook));
}

}  // namespace
}  // namespace eigenface
