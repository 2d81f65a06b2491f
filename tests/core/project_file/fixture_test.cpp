// Earlier releases saved these projects of generated faces. Every later release must open them and
// give these answers, so never make them anew.

#include <gmock/gmock.h>

#include "core/project/project_file.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"

namespace eigenface {
namespace {

class Version1 : public testing::Test {
 protected:
  void open(const std::string& name) {
    project = open_project(std::filesystem::path(EIGENFACE_FIXTURES) / name).project;
  }

  /// Recognises a mixture of two of the project's own faces, with `quarters` of the second.
  Recognition mixture(int first, int second, int quarters) const {
    Image face = *prepare_face(project.faces.images.at(first), project.model->recipe);
    const Image other = *prepare_face(project.faces.images.at(second), project.model->recipe);
    for (std::size_t i = 0; i < face.pixels.size(); ++i) {
      face.pixels[i] = (face.pixels[i] * (4 - quarters) + other.pixels[i] * quarters) / 4;
    }
    return Recognizer(*project.model, finder).recognize_prepared(face);
  }

  void expect_answer(const Recognition& result, const std::string& nearest,
                     const std::string& person, double residual) const {
    EXPECT_EQ(project.model->gallery->entries[result.neighbors.at(0).entry].name, nearest);
    EXPECT_EQ(result.verdict, person.empty() ? Verdict::Unknown : Verdict::Known);
    EXPECT_EQ(result.person, person);
    EXPECT_NEAR(result.residual, residual, 0.05);
  }

  const FaceFinder finder;
  Project project;
};

// These figures come from reading the file with NumPy, as docs/project-format.md describes it.
TEST_F(Version1, FisherfacesGiveTheSameAnswers) {
  open("version-1-fisherfaces.eflab");
  EXPECT_EQ(project.faces.size(), 32);
  EXPECT_EQ(project.faces.skipped.at(0).path, "notes.txt");
  EXPECT_EQ(project.options, (RecipeOptions{.components = 12,
                                            .standardize = true,
                                            .mirror = true,
                                            .drop = 1,
                                            .method = Method::Fisherfaces}));
  EXPECT_NEAR(project.model->basis->eigenvalues[0], 259.372696, 1e-6);
  EXPECT_EQ(project.model->calibration, retune(*project.model, project.faces).calibration);
  expect_answer(mixture(0, 1, 1), "person01/01.png", "person01", 6.282);
  expect_answer(mixture(9, 20, 1), "person03/02.png", "person03", 5.736);
  EXPECT_NEAR(mixture(0, 1, 1).neighbors.at(0).distance, 0.001412, 1e-4);
  EXPECT_NEAR(mixture(9, 20, 1).neighbors.at(0).distance, 0.044226, 1e-4);
  EXPECT_NEAR(mixture(13, 30, 2).neighbors.at(0).distance, 0.166999, 1e-4);
}

TEST_F(Version1, TwoPeopleAreRecalibratedAndStillNamed) {
  open("version-1-two-people.eflab");
  EXPECT_EQ(project.faces.images.at(0).original->size, (Size{244, 272}));
  EXPECT_EQ(project.faces.images[0].location->box, (Box{39, 60, 180, 180}));
  EXPECT_EQ(project.model->calibration, retune(*project.model, project.faces).calibration);
  expect_answer(mixture(0, 1, 1), "person01/01.png", "person01", 16.849);
  expect_answer(mixture(2, 3, 1), "person02/01.png", "person02", 16.909);
}

using Recalibrated = Version1;

// Four people, whom that release judged by their whole faces.
TEST_F(Recalibrated, AClassifierIsKeptAndItsThresholdIsSetAnew) {
  open("version-2-svm.eflab");
  EXPECT_EQ(project.faces.size(), 12);
  EXPECT_EQ(project.model->recipe.classifier, "svm");
  EXPECT_EQ(project.model->calibration, retune(*project.model, project.faces).calibration);
  EXPECT_GT(project.model->calibration.misfit_weight, 0);
  EXPECT_EQ(mixture(3, 4, 1).person, "person02");
  EXPECT_FALSE(mixture(3, 4, 1).evidence.empty());
}

// That release let the classifier decide, although it said that patches have no use for one.
TEST_F(Recalibrated, PatchesAnswerAsIfTrainedToday) {
  open("version-2-patches-svm.eflab");
  EXPECT_EQ(project.options.classifier, "svm");
  const Recognition opened = mixture(2, 3, 1);
  EXPECT_EQ(opened.person, "person02");
  EXPECT_TRUE(opened.evidence.empty());
  const Calibration calibration = project.model->calibration;
  project.model = train(project.faces, project.options, finder).model;
  EXPECT_EQ(calibration.thresholds.match, project.model->thresholds().match);
  EXPECT_EQ(opened.match, mixture(2, 3, 1).match);
}

// An import of an OpenCV model of two people with a threshold of 100.
TEST_F(Version1, AThresholdSetByHandStaysAPlainDistance) {
  open("version-1-imported.eflab");
  EXPECT_EQ(project.model->thresholds().match, 100);
  const Recognition result = Recognizer(*project.model, finder).recognize_prepared(Image({23, 28}));
  EXPECT_EQ(result.match, result.neighbors.at(0).distance);
}

}  // namespace
}  // namespace eigenface
