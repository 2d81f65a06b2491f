#include <array>
#include <map>

#include "core/evaluation/evaluation.h"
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

TEST_F(EvaluationOnRealData, AttLeaveOneOut) {
  EXPECT_EQ(score("att", "loo", {.components = 40}).correct, 393);
}

TEST_F(EvaluationOnRealData, YaleALeaveOneOut) {
  EXPECT_EQ(score("yale_a", "loo", {.components = 30}).correct, 128);
  EXPECT_EQ(score("yale_a", "loo", {.components = 30, .drop = 3}).correct, 134);
  EXPECT_GE(score("yale_a", "loo", {.method = Method::Fisherfaces}).accuracy(), 0.97);
}

TEST_F(EvaluationOnRealData, AutoOnAtt) {
  EXPECT_GE(score("att", "first:5", {.preset = Preset::Auto}).accuracy(), 0.95);
}

TEST_F(EvaluationOnRealData, LightingOnYaleB) {
  const Evaluation evaluation =
      evaluate(test::yale_b_front_and_side(data("faces")), parse_protocol("held-out"),
               {.preset = Preset::Lighting}, FaceFinder());
  EXPECT_EQ(evaluation.total(), 2151);
  EXPECT_GE(evaluation.accuracy(), 0.98);
}

TEST_F(EvaluationOnRealData, PhotosOnPhotos) {
  EXPECT_GE(score("photos", "first:3", {.preset = Preset::Photos}).accuracy(), 0.985);
}

}  // namespace eigenface
