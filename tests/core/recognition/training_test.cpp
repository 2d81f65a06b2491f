#include "core/recognition/training.h"

#include <array>
#include <cmath>

#include "core/evaluation/error_curves.h"
#include "core/images/transform.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"
#include "core/recognition/samples.h"
#include "core/reconstruction/reconstruction.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_faces.h"

namespace eigenface {
namespace {

using testing::HasSubstr;

std::string notes_of(const Training& training) {
  std::string text;
  for (const Message& note : training.summary.notes) text += note.text() + "\n";
  return text;
}

FaceSet with_pixels(FaceSet faces, const Image& pixels) {
  for (FaceImage& image : faces.images) image.original = std::make_shared<GreyImage>(pixels);
  return faces;
}

std::vector<FaceSet> degenerate_sets() {
  const FaceSet twelve = test::small_faces(6, 2);
  FaceSet unlabelled = twelve;
  for (FaceImage& image : unlabelled.images) image.person.clear();
  return {test::small_faces(1, 1),
          test::small_faces(1, 4),
          test::small_faces(7, 1),
          unlabelled,
          with_pixels(twelve, *twelve.images[0].original),
          with_pixels(twelve, Image({8, 8}, 9)),
          with_pixels(twelve, Image({1, 1}, 9))};
}

std::vector<RecipeOptions> varied_recipes() {
  return {{.components = 500},
          {.standardize = true, .distance = Distance::Mahalanobis},
          {.mirror = true, .drop = 50, .distance = Distance::WhitenedCosine},
          {.method = Method::Fisherfaces, .distance = Distance::Mahalanobis},
          {.preset = Preset::Lighting, .variance = 1},
          {.preset = Preset::Auto, .crop = Crop::None}};
}

}  // namespace

TEST(Training, GivesFiniteAnswersOnDegenerateSets) {
  const FaceFinder finder;
  const FaceImage probe = test::small_faces(9, 1).images.back();
  for (const FaceSet& faces : degenerate_sets()) {
    for (const RecipeOptions& options : varied_recipes()) {
      SCOPED_TRACE(to_flags(options) + " on " + std::to_string(faces.size()));
      const Model model = train(faces, options, finder).model;
      const Recognition result =
          Recognizer(model, finder).recognize_prepared(*prepare_face(probe, model.recipe));
      ASSERT_FALSE(result.neighbors.empty());
      const double rmse = reconstruct_face(*model.basis, result.face, 99).rmse;
      EXPECT_TRUE(std::isfinite(result.residual + result.match + result.neighbors[0].distance +
                                rmse + model.thresholds().match + model.thresholds().residual));
    }
  }
}

TEST(Training, SamplesAreThePreparedFacesAndOutliveTheirSet) {
  const FaceSet faces = test::small_faces(1, 1);
  const Recipe plain{.size = faces.images[0].original->size};
  std::vector<Recipe> recipes(4, plain);
  recipes[1].size = {9, 7};
  recipes[2].light = Light::Equalize;
  recipes[3].color = true;
  for (const Recipe& recipe : recipes) {
    const Samples samples = make_samples(test::small_faces(1, 1), std::array{0}, recipe, {});
    EXPECT_TRUE(
        std::ranges::equal(samples.pixels.row(0), prepare_face(faces.images[0], recipe)->pixels));
  }
}

TEST(Training, APictureThatNeedsNoPreparingIsNotCopied) {
  const FaceSet faces = test::small_faces(1, 1);
  const Image& picture = *faces.images[0].original;
  const Samples samples = make_samples(faces, std::array{0}, {.size = picture.size}, {});
  EXPECT_EQ(samples.pixels.row(0).data(), picture.pixels.data());
}

TEST(Training, AskingForMoreThanTheRankGivesTheRankAndSaysSo) {
  const Training training = train(test::small_faces(2, 3), {.components = 50}, FaceFinder());
  EXPECT_EQ(training.model.recipe.components, 5);
  EXPECT_THAT(notes_of(training), HasSubstr("rank of these images is 5"));
}

TEST(Training, TheCommonestSizeWins) {
  FaceSet faces = test::small_faces(2, 3);
  faces.images[0].original =
      std::make_shared<GreyImage>(cover(*faces.images[0].original, {90, 70}));
  const Training training = train(faces, {}, FaceFinder());
  EXPECT_EQ(training.model.recipe.size, (Size{46, 56}));
  EXPECT_THAT(notes_of(training), HasSubstr("2 sizes"));
}

TEST(Training, FisherfacesGiveWayToEigenfacesAndSayWhy) {
  const RecipeOptions options{.method = Method::Fisherfaces};
  const Training alone = train(test::small_faces(1, 4), options, FaceFinder());
  EXPECT_EQ(alone.model.recipe.method, Method::Eigenfaces);
  EXPECT_THAT(notes_of(alone), HasSubstr("two people"));
  EXPECT_THAT(notes_of(train(test::small_faces(4, 1), options, FaceFinder())),
              HasSubstr("only one"));
}

TEST(Training, NeverSeesAHeldOutImage) {
  const FaceFinder finder;
  const FaceSet faces = hold_out_last(test::small_faces(7, 4), 1);
  FaceSet spoiled = faces;
  for (FaceImage& image : spoiled.images) {
    if (image.held_out) image.original = std::make_shared<GreyImage>(Size{30, 30}, 255);
  }
  const RecipeOptions options{.preset = Preset::Auto, .crop = Crop::None};
  const Model a = train(faces, options, finder).model;
  const Model b = train(spoiled, options, finder).model;
  EXPECT_EQ(a.recipe, b.recipe);
  EXPECT_EQ(*a.basis, *b.basis);
  EXPECT_EQ(a.fisher, b.fisher);
  EXPECT_EQ(a.calibration, b.calibration);
}

TEST(Training, SpareComponentsLetKMoveWithoutRetraining) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(7, 4);
  const Model wide = train(faces, {.components = 3}, finder, {}, 20).model;
  EXPECT_EQ(wide.recipe.components, 3);
  const Model moved = retune(with_components(wide, 12), faces);
  const Model fresh = train(faces, {.components = 12}, finder).model;
  EXPECT_EQ(moved.recipe, fresh.recipe);
  EXPECT_NEAR(moved.thresholds().match, fresh.thresholds().match, 0.1);
  EXPECT_EQ(with_components(wide, 999).recipe.components, 20);
}

TEST(Training, ASmallerSizeIsAdvisedOnlyForManyLargePicturesTakenWhole) {
  const FaceImage large = make_face_image("a", "Ann", Image({640, 640}));
  const FaceSet many{std::vector(130, large)};
  EXPECT_EQ(lighter_size(many, {}), (Size{256, 256}));
  EXPECT_FALSE(lighter_size({std::vector(10, large)}, {}));
  EXPECT_FALSE(lighter_size(many, {.size = Size{64, 64}}));
  EXPECT_FALSE(lighter_size(many, {.preset = Preset::Photos}));
}

TEST(Training, SkipsAndListsAPhotoWithNoFace) {
  FaceSet photos = test::as_photos(test::portrait_faces(2, 2));
  const FaceFinder finder("");
  EXPECT_TRUE(looks_uncropped(photos, finder));
  EXPECT_FALSE(looks_uncropped(test::portrait_faces(2, 2), finder));
  photos.images[1].original = std::make_shared<GreyImage>(test::photo_of({}));
  const Training training = train(photos, {.crop = Crop::Face}, finder);
  ASSERT_EQ(training.summary.skipped.size(), 1);
  EXPECT_EQ(training.summary.skipped[0].path, photos.images[1].name);
  EXPECT_EQ(training.model.gallery->entries.size(), 3);
}

TEST(Training, RefusesOptionsOutOfRange) {
  const auto refused = [](RecipeOptions options, const std::string& words) {
    EXPECT_THAT([&] { validate(options); }, test::refuses(ErrorKind::BadOption, words));
  };
  refused({.components = 0}, "at least 1");
  refused({.variance = 95}, "0.95");
  refused({.variance = NAN}, "0.95");
  refused({.components = 5, .variance = 0.5}, "not both");
  refused({.false_accept = 2}, "0.02");
}

TEST(Reconstruction, TheErrorCurveAgreesWithRebuilding) {
  const FaceSet faces = hold_out_last(test::small_faces(1, 9), 1);
  for (const bool standardize : {false, true}) {
    const Model model =
        train(faces, {.components = 7, .standardize = standardize}, FaceFinder()).model;
    const ErrorCurves curves = error_curves(model, faces);
    for (int k = 0; k <= 7; ++k) {
      EXPECT_NEAR(curves.held_out[k],
                  reconstruct_face(*model.basis, *faces.images[8].original, k).rmse, 1e-3);
    }
    EXPECT_NEAR(curves.training[7], 0, 0.05);
    EXPECT_FALSE(reconstruct_face(*model.basis, *faces.images[0].original, 7).psnr);
  }
}

}  // namespace eigenface
