#include <limits>
#include <tuple>

#include "core/exchange/opening.h"
#include "core/images/transform.h"
#include "tests/core/project_file/saved_project.h"

namespace eigenface {
namespace {

using RoundTrip = SavedProject;

void expect_same_faces(const FaceSet& a, const FaceSet& b) {
  ASSERT_EQ(a.size(), b.size());
  for (int i = 0; i < a.size(); ++i) {
    const auto fields = [i](const FaceSet& faces) {
      const FaceImage& image = faces.images[i];
      return std::tie(image.name, image.person, *image.original, image.location, image.held_out,
                      image.origin);
    };
    EXPECT_TRUE(fields(a) == fields(b)) << "image " << i;
  }
  EXPECT_EQ(std::tie(a.source, a.credit, a.generated), std::tie(b.source, b.credit, b.generated));
}

void expect_same_model(const Model& a, const Model& b) {
  EXPECT_EQ(a.recipe, b.recipe);
  EXPECT_EQ(*a.basis, *b.basis);
  EXPECT_EQ(*a.gallery, *b.gallery);
  EXPECT_EQ(a.fisher, b.fisher);
  EXPECT_EQ(a.calibration, b.calibration);
  EXPECT_EQ(a.manual_thresholds, b.manual_thresholds);
}

TEST_F(RoundTrip, KeepsEveryPartOfAModel) {
  const RecipeOptions everything{.preset = Preset::Lighting,
                                 .components = 7,
                                 .size = Size{12, 14},
                                 .light = Light::Equalize,
                                 .standardize = true,
                                 .mirror = true,
                                 .drop = 2,
                                 .method = Method::Fisherfaces,
                                 .distance = Distance::Manhattan,
                                 .false_accept = 0.1};
  for (const Project& saved : {project, trained(6, everything), trained(2, {.variance = 0.8})}) {
    const Project opened = reopened(saved);
    EXPECT_EQ(opened.options, saved.options);
    expect_same_faces(opened.faces, saved.faces);
    expect_same_model(*opened.model, *saved.model);
  }
}

TEST_F(RoundTrip, KeepsOddNamesLocationsAndLargePictures) {
  const Image large = cover(*project.faces.images[0].original, {400, 300});
  Project odd;
  for (int i = 0; i < 70; ++i) odd.faces.images.push_back(project.faces.images[i % 18]);
  odd.faces.images[1] = make_face_image("../x", "O'Brien\"); DROP TABLE images;--", large,
                                        FaceLocation{{-3, 2, 30, 40}, Eyes{{5.25, 6}, {20, 6.5}}});
  odd.faces.images[69] =
      make_face_image("caf\xE9", "图片", mirrored(large), FaceLocation{{1, 2, 3, 4}});
  odd.faces.images[2].person = "";
  odd.faces.images[3].person = "007";
  odd.faces.images[3].held_out = true;
  odd.faces.images[4].origin = Origin::Enrolled;
  odd.faces.images[5].origin = Origin::Unrecorded;
  odd.faces.skipped = {{"notes {0}.txt", Message("No picture {0}.")}};

  const Project opened = reopened(odd);
  expect_same_faces(opened.faces, odd.faces);
  ASSERT_EQ(opened.faces.skipped.size(), 1);
  EXPECT_EQ(opened.faces.skipped[0].path, "notes {0}.txt");
  EXPECT_EQ(opened.faces.skipped[0].reason.text(), "No picture {0}.");
  EXPECT_FALSE(opened.model);
}

TEST_F(RoundTrip, KeepsProjectsOfNoImageOrOne) {
  EXPECT_EQ(reopened({}).faces.size(), 0);
  project.faces.images.resize(1);
  const Project single = retrain(project, FaceFinder()).project;
  expect_same_model(*reopened(single).model, *single.model);
}

TEST_F(RoundTrip, KeepsInfiniteThresholds) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  project.model->manual_thresholds = Thresholds{kInfinity, 0.1};
  project.model->calibration.thresholds.residual = kInfinity;
  expect_same_model(*reopened(project).model, *project.model);
}

TEST_F(RoundTrip, LeavesOutSpareComponents) {
  const Project spare = trained(6, {.components = 3, .drop = 1}, 12);
  ASSERT_GE(spare.model->basis->count(), 12);
  const Model opened = *reopened(spare).model;
  EXPECT_EQ(opened.basis->components, spare.model->basis->components.corner(4, 16 * 20));
  EXPECT_EQ(opened.gallery->projections.weights,
            spare.model->gallery->projections.weights.corner(18, 4));
}

TEST_F(RoundTrip, KeepsEveryComponentOfAnImportedModel) {
  Project imported = trained(6, {.components = 3}, 12);
  imported.imported = true;
  expect_same_model(*reopened(imported).model, *imported.model);
}

TEST_F(RoundTrip, FisherAxesFollowAKThatWasJustMoved) {
  Project moved = trained(6, {.components = 10, .method = Method::Fisherfaces});
  moved.model = with_components(*moved.model, 6);
  EXPECT_EQ(reopened(moved).model->fisher, retune(*moved.model, moved.faces).fisher);
}

TEST_F(RoundTrip, IgnoresWhatALaterReleaseAdds) {
  run_sql(path,
          "CREATE TABLE later (x); INSERT INTO properties VALUES ('later', x'00ff');"
          "ALTER TABLE images ADD COLUMN taken TEXT");
  expect_same_model(*open_project(path).project.model, *project.model);
}

TEST_F(RoundTrip, TakesAnyFileName) {
  for (const std::string& name : {std::string("file:a?b=c#d %41 ë"), std::string(255, 'x')}) {
    const Revision saved = save_project(project, folder / name);
    EXPECT_EQ(open_project(folder / name).revision, saved);
    EXPECT_TRUE(is_project_file(folder / name));
  }
}

TEST_F(RoundTrip, AProjectIsASourceThatExcludeAppliesTo) {
  EXPECT_TRUE(open_source(path).model);
  const Project fewer = open_source(path, {.exclude = {"01.png"}});
  EXPECT_EQ(fewer.faces.size(), 12);
  EXPECT_FALSE(fewer.model);
}

}  // namespace
}  // namespace eigenface
