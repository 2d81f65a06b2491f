#include <array>
#include <map>

#include "core/evaluation/sweep.h"
#include "core/project/split.h"
#include "core/sources/source.h"
#include "tests/support/open_set.h"
#include "tests/support/test_data.h"

namespace eigenface {

// The exact counts were computed independently, with NumPy in float64.
class EvaluationOnRealData : public test::WithTestData {
 protected:
  static Evaluation score(const char* set, const char* protocol, const RecipeOptions& options) {
    return evaluate(load_faces(data("faces") / set), parse_protocol(protocol), options,
                    FaceFinder());
  }
};

TEST_F(EvaluationOnRealData, AttFirstFiveUnderEveryDistance) {
  const std::map<int, std::array<int, 5>> expected = {{10, {168, 166, 171, 170, 174}},
                                                      {20, {171, 170, 176, 163, 175}},
                                                      {40, {177, 174, 180, 169, 176}},
                                                      {80, {179, 172, 181, 141, 170}},
                                                      {199, {180, 174, 182, 152, 152}}};
  for (const auto& [k, counts] : expected) {
    for (std::size_t d = 0; d < counts.size(); ++d) {
      const auto& [name, distance] = choices<Distance>()[d];
      EXPECT_EQ(score("att", "first:5", {.components = k, .distance = distance}).correct, counts[d])
          << name << " at " << k;
    }
  }
}

TEST_F(EvaluationOnRealData, AttUnderEveryClassifier) {
  const SweepAxis axis = parse_axis("classifier=nearest,vote:3,vote:5,vote:7,mean,subspace,svm");
  const std::map<std::string, std::array<int, 7>> expected = {
      {"first:5", {177, 171, 158, 158, 162, 179, 179}},
      {"images:1,3,5,7,9", {190, 185, 178, 173, 184, 194, 194}}};
  for (const auto& [protocol, counts] : expected) {
    const Sweep sweep =
        evaluate_sweep(load_faces(data("faces/att")),
                       {{.components = 40}, parse_protocol(protocol)}, {axis}, FaceFinder());
    for (std::size_t c = 0; c < counts.size(); ++c) {
      // Another solver may differ by two.
      EXPECT_NEAR(sweep.rows.at(c).correct, counts[c], axis.values[c] == "svm" ? 2 : 0)
          << axis.values[c] << " on " << protocol;
    }
  }
}

TEST_F(EvaluationOnRealData, AttKeepsSharesOfTheTrainingImagesVariance) {
  const Sweep sweep =
      evaluate_sweep(load_faces(data("faces/att")), {{}, parse_protocol("images:1,3,5,7,9")},
                     {parse_axis("variance=0.8,0.85,0.9,0.95")}, FaceFinder());
  std::vector<std::pair<int, int>> found;
  for (const SweepRow& row : sweep.rows) found.emplace_back(row.recipe.components, row.correct);
  EXPECT_EQ(found, (std::vector<std::pair<int, int>>{{36, 190}, {51, 190}, {76, 188}, {115, 188}}));
  EXPECT_EQ(sweep.decompositions, 1);
}

TEST_F(EvaluationOnRealData, AttLeaveOneOut) {
  const Evaluation evaluation = score("att", "loo", {.components = 40});
  EXPECT_EQ(evaluation.correct, 393);
  EXPECT_EQ(evaluation.near_copies, 0);
}

TEST_F(EvaluationOnRealData, YaleALeaveOneOut) {
  const Evaluation evaluation = score("yale_a", "loo", {.components = 30});
  EXPECT_EQ(evaluation.correct, 128);
  EXPECT_EQ(evaluation.near_copies, 18) << "nine identical pairs, and no change of expression";
  EXPECT_EQ(score("yale_a", "loo", {.components = 30, .drop = 3}).correct, 134);
  EXPECT_GE(score("yale_a", "loo", {.method = Method::Fisherfaces}).accuracy(), 0.97);
}

TEST_F(EvaluationOnRealData, EachJpegIsANearCopyOfItsOriginal) {
  const std::string twice = data("inputs/course/twice");
  const Project originals{load_faces(twice, {.exclude = {"*.jpg"}})};
  const FaceSet faces = with_test_set(originals, load_faces(twice, {.exclude = {"*.pgm"}})).faces;
  EXPECT_EQ(evaluate(faces, parse_protocol("held-out"), {}, FaceFinder()).near_copies, 24);
}

TEST_F(EvaluationOnRealData, AutoOnAtt) {
  EXPECT_GE(score("att", "first:5", {.preset = Preset::Auto}).accuracy(), 0.95);
}

TEST_F(EvaluationOnRealData, LightingOnYaleB) {
  const Evaluation evaluation =
      evaluate(test::yale_b_front_and_side(data("faces")), parse_protocol("held-out"),
               {.preset = Preset::Lighting}, FaceFinder());
  EXPECT_EQ(evaluation.total(), 2151);
  EXPECT_EQ(evaluation.near_copies, 0);
  EXPECT_GE(evaluation.accuracy(), 0.98);
}

TEST_F(EvaluationOnRealData, PhotosOnPhotos) {
  EXPECT_GE(score("photos", "first:3", {.preset = Preset::Photos}).accuracy(), 0.985);
}

}  // namespace eigenface
