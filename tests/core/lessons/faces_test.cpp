#include <gmock/gmock.h>

#include <cmath>
#include <memory>
#include <vector>

#include "core/generator/generator.h"
#include "core/lessons/face_map.h"
#include "core/lessons/robustness_trial.h"
#include "core/lessons/sample.h"
#include "core/lessons/two_routes.h"
#include "core/lessons/verdict_examples.h"
#include "core/lessons/walkthrough.h"
#include "tests/support/errors.h"

namespace eigenface::lessons {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

FaceSet small_faces(int people, int images) { return generate_faces({people, images, {23, 28}}); }

/// Five-pixel faces that lie 3 either way along the first pixel and 1 along the second.
FaceSet cross_of_faces() {
  FaceSet faces;
  for (const auto& [first, second] : {std::pair{13, 10}, {7, 10}, {10, 11}, {10, 9}}) {
    Image image({5, 1}, 50);
    image.at(0, 0) = first;
    image.at(1, 0) = second;
    faces.images.push_back({"face", "", std::make_shared<const GreyImage>(image)});
  }
  return faces;
}

TEST(Sample, KeepsToItsLimits) {
  const FaceSet sample =
      sample_of(small_faces(5, 6), {.size = {23, 28}}, {.images = 9, .people = 3, .pixels = 200});
  ASSERT_EQ(sample.size(), 9);
  EXPECT_EQ(sample.images[8].name, "person03/05.png");
  EXPECT_LE(sample.images[0].original->size.area(), 200);
  EXPECT_EQ(sample_of(cross_of_faces(), {.size = {5, 1}}, {.images = 2}).size(), 2);
}

TEST(Sample, IncludesFacesWithoutAName) {
  FaceSet faces = cross_of_faces();
  faces.images[2].person = "named";
  EXPECT_EQ(sample_of(faces, {.size = {5, 1}}, {}).size(), 4);
}

TEST(Sample, MeasuresEachPixelsDeviation) {
  EXPECT_THAT(pixel_deviations(walk_through(cross_of_faces())),
              Pointwise(FloatNear(1e-6), {std::sqrt(6.0), std::sqrt(2.0 / 3), 0.0, 0.0, 0.0}));
}

TEST(Walkthrough, ShowsTheStagesOfACaseSolvedByHand) {
  const Walkthrough walk = walk_through(cross_of_faces());
  EXPECT_THAT(std::vector(walk.small_matrix.row(0).begin(), walk.small_matrix.row(0).end()),
              ElementsAre(9, -9, 0, 0));
  EXPECT_THAT(small_eigenvector(walk, 0),
              Pointwise(DoubleNear(1e-6), {std::sqrt(0.5), -std::sqrt(0.5), 0.0, 0.0}));
  EXPECT_THAT(lift(walk, 0, 1), Pointwise(FloatNear(1e-6), {0.5, 0.0, 0.0, 0.0, 0.0}));
}

TEST(Walkthrough, TheWholeWeightedSumIsTheEigenface) {
  const Walkthrough walk = walk_through(small_faces(4, 3));
  const auto eigenface = walk.fit.basis.components.row(2);
  EXPECT_THAT(lift(walk, 2, 12),
              Pointwise(FloatNear(1e-5), std::vector(eigenface.begin(), eigenface.end())));
}

TEST(Walkthrough, NeedsFacesThatDiffer) {
  FaceSet twins = small_faces(1, 1);
  twins.images.push_back(twins.images[0]);
  EXPECT_THAT([&] { walk_through(twins); }, test::refuses(ErrorKind::TooFewImages, "different"));
  EXPECT_THAT([] { walk_through({}); }, test::refuses(ErrorKind::TooFewImages, "different"));
}

TEST(TwoRoutes, BothRoutesGiveTheKnownEigenvalues) {
  const TwoRoutes routes = large_and_small(cross_of_faces());
  EXPECT_THAT(routes.rival.eigenvalues, Pointwise(DoubleNear(1e-9), {6.0, 2.0 / 3}));
  EXPECT_THAT(routes.small.eigenvalues, Pointwise(DoubleNear(1e-9), {6.0, 2.0 / 3}));
}

TEST(TwoRoutes, BothRoutesGiveTheSameEigenfaces) {
  const TwoRoutes routes = large_and_small(generate_faces({4, 3, {9, 11}}));
  EXPECT_LT(routes.disagreement(), 1e-9);
  ASSERT_EQ(routes.small.eigenfaces.rows(), 11);
  for (int d = 0; d < 99; ++d) {
    EXPECT_NEAR(routes.small.eigenfaces(3, d), routes.rival.eigenfaces(3, d), 1e-5);
  }
}

TEST(LessonSplit, KeepsProbesAndStrangersOutOfTheGallery) {
  const LessonSplit split = split_for_lesson(small_faces(3, 2));
  ASSERT_EQ(split.gallery.size(), 2);
  EXPECT_EQ(split.gallery.images[1].name, "person02/01.png");
  EXPECT_THAT(split.probes, testing::Contains(testing::Field(&FaceImage::name, "person02/02.png")));
  EXPECT_EQ(split.strangers.at(0).person, "person03");
  EXPECT_THAT([] { split_for_lesson(cross_of_faces()); },
              test::refuses(ErrorKind::TooFewImages, "named"));
}

TEST(LessonSplit, TheImpostorKeepsTheWeightsButLeavesFaceSpace) {
  const FaceFinder finder;
  const VerdictExamples examples = make_verdict_examples(small_faces(8, 4), 8, finder);
  const auto see = [&](Case wanted) { return examples.cases[static_cast<int>(wanted)].front(); };
  EXPECT_THAT(see(Case::Impostor).projection.weights,
              Pointwise(FloatNear(6), see(Case::Friend).projection.weights));
  EXPECT_GT(see(Case::Impostor).residual, 3 * see(Case::Friend).residual);
  EXPECT_GT(see(Case::Clutter).residual, 2 * see(Case::Stranger).residual);
}

TEST(RobustnessTrial, SideLightIsARampAndNoDisturbanceChangesNothing) {
  const Image grey({4, 1}, 100);
  EXPECT_THAT(disturbed(grey, {.side_light = 1}).pixels, ElementsAre(25, 75, 125, 175));
  const Image face = *small_faces(1, 1).images[0].original;
  EXPECT_EQ(disturbed(face, {}), face);
}

TEST(RobustnessTrial, AShiftSpoilsTheTextbookRecipe) {
  const FaceFinder finder;
  const Round round = play_round(prepare_trial(small_faces(10, 6), Repair::None, 20, finder),
                                 {.shift = 0.2}, finder);
  EXPECT_GE(count_right(round.before), 8);
  EXPECT_LE(count_right(round.after), 4);
  EXPECT_TRUE(round.before[round.telling_probe()].right());
  EXPECT_FALSE(round.after[round.telling_probe()].right());
}

TEST(FaceMap, FindsUnseenFacesWhereTheyWerePasted) {
  FaceSet guests = generate_faces({3, 1, {23, 28}, 9});
  const Image photo = take_group_photo(guests);
  const FaceMap map = map_faces(small_faces(12, 3), photo, kGroupFaceHeight);
  std::vector<double> lefts;
  for (const Box& box : map.best) lefts.push_back(box.x);
  const double room = photo.size.width - 23;
  EXPECT_THAT(lefts,
              testing::UnorderedElementsAre(DoubleNear(0.1 * room, 2), DoubleNear(0.5 * room, 2),
                                            DoubleNear(0.9 * room, 2)));
}

TEST(FaceMap, RefusesAPhotoNarrowerThanAWindow) {
  EXPECT_THAT(
      [] {
        map_faces(small_faces(2, 2), Image({2, 100}), 0.5);
      },
      test::refuses(ErrorKind::Unsupported, "narrow"));
}

}  // namespace
}  // namespace eigenface::lessons
