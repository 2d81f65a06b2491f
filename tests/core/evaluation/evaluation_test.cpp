#include "core/evaluation/evaluation.h"

#include <gmock/gmock.h>

#include <numeric>
#include <opencv2/face.hpp>

#include "core/evaluation/curves.h"
#include "core/generator/generator.h"
#include "core/images/opencv_view.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"
#include "core/recognition/training.h"
#include "tests/support/made_up_faces.h"

namespace eigenface {
namespace {

Evaluation run(const FaceSet& faces, std::string_view protocol, const RecipeOptions& options = {}) {
  return evaluate(faces, parse_protocol(protocol), options, FaceFinder());
}

}  // namespace

TEST(Evaluation, NamesTheSameNeighboursAsOpenCv) {
  const FaceSet faces = test::small_faces(10, 6);
  std::vector<cv::Mat> images;
  std::vector<int> positions = make_splits(faces, parse_protocol("first:3"))[0].training;
  for (const int i : positions) images.push_back(view(*faces.images[i].original));
  const auto opencv = cv::face::EigenFaceRecognizer::create(12);
  opencv->train(images, positions);

  const Evaluation evaluation = run(faces, "first:3", {.components = 12});
  ASSERT_EQ(evaluation.total(), 30);
  for (const Trial& trial : evaluation.trials) {
    int nearest = -1;
    double distance = 0;
    opencv->predict(view(*faces.images[trial.probe].original), nearest, distance);
    EXPECT_EQ(trial.nearest, nearest);
    EXPECT_NEAR(trial.distance, distance, 1e-4 * distance);
  }
}

// A model trained with the test image absent cannot have seen it, so agreeing with that model in
// every split shows that the mean, the deviations, the basis and the Fisher axes did not either.
TEST(Evaluation, EqualsTrainingWithoutTheTestImages) {
  const FaceFinder finder;
  const FaceSet faces = test::small_faces(4, 3);
  for (const RecipeOptions& options : std::vector<RecipeOptions>{
           {}, {.standardize = true, .drop = 1}, {.preset = Preset::Lighting, .mirror = true}}) {
    for (const Trial& trial : run(faces, "loo", options).trials) {
      FaceSet others = faces;
      others.images.erase(others.images.begin() + trial.probe);
      const Model model = train(others, options, finder).model;
      const Image probe = *prepare_face(faces.images[trial.probe], model.recipe);
      const Neighbor nearest = Recognizer(model, finder).recognize_prepared(probe).neighbors[0];
      EXPECT_EQ(model.gallery->entries[nearest.entry].name, faces.images[trial.nearest].name);
      EXPECT_NEAR(nearest.distance, trial.distance, 1e-3 * trial.distance);
    }
  }
}

TEST(Evaluation, AutoChoosesWithoutTheTestImages) {
  const FaceSet faces = test::small_faces(5, 5);
  FaceSet spoiled = faces;
  const std::vector<Split> splits = make_splits(faces, parse_protocol("first:3"));
  for (const int i : splits[0].test)
    spoiled.images[i].original = faces.images[(i + 5) % 25].original;
  const RecipeOptions options{.preset = Preset::Auto, .crop = Crop::None};
  const Evaluation honest = run(faces, "first:3", options);
  const Evaluation misled = run(spoiled, "first:3", options);
  EXPECT_EQ(honest.recipe, misled.recipe);
  EXPECT_EQ(honest.notes[0], misled.notes[0]) << "the note holds the cross-validated score";
  EXPECT_LT(misled.correct, honest.correct);
}

TEST(Evaluation, TheCurveOverKEqualsSeparateRuns) {
  const FaceSet faces = test::small_faces(8, 4);
  const Evaluation evaluation = run(faces, "first:2", {.components = 4});
  ASSERT_EQ(evaluation.accuracy_by_k.back().components, 15);
  for (const auto& [k, accuracy] : evaluation.accuracy_by_k) {
    EXPECT_EQ(accuracy, run(faces, "first:2", {.components = k}).accuracy()) << k;
  }
}

TEST(Evaluation, ItsCurvesAgreeWithEachOther) {
  const Evaluation evaluation = evaluate(test::small_faces(8, 5), {Protocol::Kind::Random, 2, 7, 3},
                                         {.components = 3}, FaceFinder());
  EXPECT_EQ(evaluation.total(), 3 * 8 * 3);
  EXPECT_EQ(evaluation.cmc.front(), evaluation.accuracy());
  EXPECT_EQ(evaluation.cmc.back(), 1);
  const auto& repeats = evaluation.repeat_accuracies;
  EXPECT_NEAR(std::accumulate(repeats.begin(), repeats.end(), 0.0) / 3, evaluation.accuracy(),
              1e-12);
  EXPECT_GT(evaluation.spread, 0);
  EXPECT_EQ(evaluation.impostor.size(), 7 * evaluation.genuine.size());
  EXPECT_EQ(evaluation.roc.back().false_accept, 1);
  for (const RocPoint& point : evaluation.roc) {
    EXPECT_GE(std::max(point.false_accept, 1 - point.true_accept), evaluation.equal_error_rate);
  }
  auto confusion = confusions(evaluation);
  int diagonal = 0;
  for (int person = 0; person < 8; ++person) diagonal += std::ssize(confusion[{person, person}]);
  EXPECT_EQ(diagonal, evaluation.correct);
  EXPECT_EQ(curves_of(evaluation).back().sheet.rows.size(),
            evaluation.total() - evaluation.correct);
}

TEST(Evaluation, WarnsOfAnImageOnBothSides) {
  FaceSet faces = test::small_faces(3, 3);
  EXPECT_THAT(run(faces, "first:2").notes, testing::IsEmpty());
  faces.images[2].original = faces.images[0].original;
  EXPECT_THAT(run(faces, "first:2").notes.at(0).text(), testing::HasSubstr("identical"));
}

TEST(Evaluation, CountsAPhotoWithNoFaceAsWrong) {
  FaceSet photos = test::as_photos(test::portrait_faces(2, 2));
  photos.images[3].original = std::make_shared<GreyImage>(test::photo_of({}));
  const Evaluation evaluation =
      evaluate(photos, parse_protocol("first:1"), {.crop = Crop::Face}, FaceFinder(""));
  EXPECT_EQ(evaluation.total(), 2);
  EXPECT_EQ(evaluation.trials.back().nearest, -1);
  EXPECT_FALSE(evaluation.trials.back().correct());
}

TEST(Evaluation, TheBuiltinFacesLeaveMistakesToStudy) {
  EXPECT_THAT(run(generate_faces(), "first:5").accuracy(),
              testing::AllOf(testing::Ge(0.80), testing::Le(0.97)));
}

}  // namespace eigenface
