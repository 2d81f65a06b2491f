#include <gmock/gmock.h>

#include <opencv2/face/facerec.hpp>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/exchange/export.h"
#include "core/exchange/opencv_model.h"
#include "core/generator/generator.h"
#include "core/images/opencv_view.h"
#include "core/project/enrolment.h"
#include "core/project/project_file.h"
#include "core/recognition/recognizer.h"
#include "tests/support/errors.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {
namespace {

using cv::face::BasicFaceRecognizer;
using cv::face::EigenFaceRecognizer;
using test::refuses;

constexpr Size kSize{16, 20};

class OpenCvExchange : public testing::Test {
 protected:
  Project trained(const RecipeOptions& options) const {
    return retrain({faces, options}, finder).project;
  }

  /// Trains and saves one of OpenCV's recognisers, with labels 10, 20 and so on.
  std::filesystem::path saved(BasicFaceRecognizer& theirs, const std::string& name) const {
    std::vector<cv::Mat> images;
    std::vector<int> labels;
    for (int i = 0; i < faces.size(); ++i) {
      if (faces.images[i].held_out) continue;
      images.push_back(view(*faces.images[i].original));
      labels.push_back(10 * (i / 5 + 1));
    }
    theirs.train(images, labels);
    theirs.write(folder / name);
    return folder / name;
  }

  void expect_same_predictions(const Model& ours, const BasicFaceRecognizer& theirs) const {
    const Recognizer recognizer(ours, finder);
    for (const FaceImage& probe : faces.images) {
      int label = -1;
      double distance = 0;
      theirs.predict(view(*probe.original), label, distance);
      const std::string name = theirs.getLabelInfo(label);
      const Neighbor nearest = recognizer.recognize_prepared(*probe.original).neighbors.at(0);
      EXPECT_EQ(ours.gallery->entries[nearest.entry].person,
                name.empty() ? std::to_string(label) : name);
      EXPECT_NEAR(nearest.distance, distance, 0.01);
    }
  }

  const FaceFinder finder;
  const test::ScratchFolder folder;
  FaceSet faces = hold_out_last(generate_faces({.people = 6, .images = 5, .size = kSize}), 2);
};

TEST_F(OpenCvExchange, TheRealRecognizerPredictsTheSameFromAnExport) {
  for (const RecipeOptions& options :
       {RecipeOptions{}, {.components = 1}, {.components = 6, .mirror = true, .drop = 2}}) {
    for (const std::string name : {"model.yml", "model.xml"}) {
      const Project project = trained(options);
      export_project(project, ExportFormat::OpenCv, folder / name);
      const auto theirs = EigenFaceRecognizer::create();
      theirs->read(folder / name);
      expect_same_predictions(*project.model, *theirs);
    }
  }
}

TEST_F(OpenCvExchange, ExportedEigenvaluesAreThoseThatOpenCvComputes) {
  const auto computed = EigenFaceRecognizer::create(5);
  saved(*computed, "theirs.yml");
  export_project(trained({.components = 5}), ExportFormat::OpenCv, folder / "ours.yml");
  const auto read = EigenFaceRecognizer::create();
  read->read(folder / "ours.yml");
  EXPECT_LT(
      cv::norm(read->getEigenValues(), computed->getEigenValues(), cv::NORM_RELATIVE | cv::NORM_L2),
      1e-6);
}

TEST_F(OpenCvExchange, RefusesToExportWhatOpenCvCannotExpress) {
  for (const auto& [options, reason] : std::vector<std::pair<RecipeOptions, std::string>>{
           {{.light = Light::TanTriggs}, "--light tan-triggs"},
           {{.standardize = true}, "--standardize"},
           {{.method = Method::Fisherfaces}, "--method fisherfaces"},
           {{.distance = Distance::Cosine}, "--distance cosine"}}) {
    const Project project = trained(options);
    EXPECT_THAT([&] { export_project(project, ExportFormat::OpenCv, folder / "model.yml"); },
                refuses(ErrorKind::Unsupported, reason));
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(OpenCvExchange, AnyNameSurvivesExportAndImport) {
  const std::vector<std::string> names{"<b>x</b> & y", "\"quoted\"", "O'Brien: [a], #1",
                                       "Zoë 图片",     "007",        "{"};
  for (int i = 0; i < faces.size(); ++i) faces.images[i].person = names[i / 5];
  for (const std::string name : {"model.yml", "model.xml"}) {
    export_project(trained({}), ExportFormat::OpenCv, folder / name);
    EXPECT_THAT(people_of(import_opencv_model(folder / name, kSize).project),
                testing::UnorderedElementsAreArray(names));
  }
}

TEST_F(OpenCvExchange, AnImportPredictsAsOpenCvDoes) {
  for (const std::string name : {"model.yml", "model.xml", "model.yml.gz"}) {
    const auto theirs = EigenFaceRecognizer::create(8);
    theirs->setLabelInfo(20, "Person 2");
    save_project(import_opencv_model(saved(*theirs, name), kSize).project, folder / "a.eflab");
    const Project project = open_project(folder / "a.eflab").project;
    EXPECT_TRUE(project.imported);
    expect_same_predictions(*project.model, *theirs);
  }
}

TEST_F(OpenCvExchange, AnImportedThresholdRejectsWhatOpenCvRejectsHoweverFewThePeople) {
  const std::vector<FaceImage> probes = faces.images;
  for (const int people : {6, 2}) {
    faces.images.resize(5 * people);
    const auto theirs = EigenFaceRecognizer::create(4, 60);
    save_project(import_opencv_model(saved(*theirs, "model.yml"), kSize).project,
                 folder / "a.eflab");
    const Recognizer ours(*open_project(folder / "a.eflab").project.model, finder);
    int named = 0;
    for (const FaceImage& probe : probes) {
      const bool known = ours.recognize_prepared(*probe.original).verdict == Verdict::Known;
      EXPECT_EQ(known, theirs->predict(view(*probe.original)) >= 0) << probe.name;
      named += known;
    }
    EXPECT_LT(named, probes.size());
  }
}

TEST_F(OpenCvExchange, AModelOfValuesFrom0To1KnowsItsOwnFaces) {
  std::vector<cv::Mat> images(faces.size());
  std::vector<int> labels;
  for (int i = 0; i < faces.size(); ++i) {
    view(*faces.images[i].original).convertTo(images[i], CV_64F, 1 / 255.0);
    labels.push_back(i / 5);
  }
  const auto theirs = EigenFaceRecognizer::create();
  theirs->train(images, labels);
  theirs->write(folder / "unit.yml");
  const Project project = import_opencv_model(folder / "unit.yml", kSize).project;
  const Recognition result =
      Recognizer(*project.model, finder).recognize_prepared(*faces.images[7].original);
  EXPECT_EQ(result.verdict, Verdict::Known);
  EXPECT_EQ(result.person, "1");
}

TEST_F(OpenCvExchange, ImportsWithoutTheRootNode) {
  const auto theirs = EigenFaceRecognizer::create(8);
  saved(*theirs, "rooted.yml");
  for (const std::string name : {"bare.yml", "bare.xml"}) {
    cv::FileStorage file(folder / name, cv::FileStorage::WRITE);
    theirs->write(file);
    file.release();
    ASSERT_EQ(read_file(folder / name).find("opencv_eigenfaces"), std::string::npos);
    expect_same_predictions(*import_opencv_model(folder / name, kSize).project.model, *theirs);
  }
}

TEST_F(OpenCvExchange, AnImportFollowsOurConventionsAndDropsNullDirections) {
  faces.images[1].original = faces.images[0].original;
  const auto theirs = EigenFaceRecognizer::create();
  const Basis imported =
      *import_opencv_model(saved(*theirs, "all.yml"), kSize).project.model->basis;
  const Basis ours = *trained({.components = 99}).model->basis;
  ASSERT_EQ(theirs->getNumComponents(), 18);
  ASSERT_EQ(imported.count(), 16);
  EXPECT_NEAR(imported.total_variance / ours.total_variance, 1, 1e-6);
  for (int c = 0; c < 16; ++c) EXPECT_NEAR(imported.eigenvalues[c] / ours.eigenvalues[c], 1, 1e-6);
  for (int d = 0; d < kSize.area(); ++d) {
    for (int c = 0; c < 4; ++c) EXPECT_NEAR(imported.components(c, d), ours.components(c, d), 1e-4);
  }
}

TEST_F(OpenCvExchange, AnImportEnrolsAndForgetsInItsOwnBasis) {
  const Project imported =
      import_opencv_model(saved(*EigenFaceRecognizer::create(8), "model.yml"), kSize).project;
  const Project more = enroll(imported, "New", {faces.images[4]}, Space::Retrain, finder).project;
  save_project(forget(more, "30", finder).project, folder / "a.eflab");
  const Project opened = open_project(folder / "a.eflab").project;
  EXPECT_THAT(people_of(opened), testing::ElementsAre("10", "20", "40", "50", "60", "New"));
  EXPECT_EQ(*opened.model->basis, *imported.model->basis);
}

TEST_F(OpenCvExchange, NamesAWrongSizeAndTheSizesThatFit) {
  const auto path = saved(*EigenFaceRecognizer::create(3), "model.yml");
  EXPECT_THAT(([&] {
                import_opencv_model(path, {92, 112});
              }),
              refuses(ErrorKind::Unsupported, "92x112 has 10304. Sizes that fit: 16x20, 20x16."));
}

TEST_F(OpenCvExchange, RefusesTextThatWouldCrashOpenCv) {
  const std::string xml = read_file(saved(*EigenFaceRecognizer::create(3), "model.xml"));
  const std::string packed = read_file(saved(*EigenFaceRecognizer::create(3), "model.yml.gz"));
  const auto nested = [](std::string text, const std::string& level, const std::string& end = "") {
    for (int i = 0; i < 100'000; ++i) text += level;
    return text + end;
  };
  for (const std::string& text :
       {xml.substr(0, xml.find("type_id=") + 8), packed.substr(0, packed.size() / 2),
        nested("%YAML:1.0\n---\na: ", "["), nested("%YAML:1.0\n---\n", "a: "),
        nested("%YAML:1.0\n---\n", "- "),
        nested("<?xml version=\"1.0\"?>\n<opencv_storage>", "<a>", "</opencv_storage>")}) {
    EXPECT_THAT([&] { import_opencv_model(folder.write("other", text), kSize); },
                refuses(ErrorKind::Damaged, "cut short or damaged"));
  }
  std::filesystem::resize_file(folder / "other", limits::kModelBytes + 1);
  EXPECT_THAT([&] { import_opencv_model(folder / "other", kSize); },
              refuses(ErrorKind::TooLarge, "2000 MiB"));
}

TEST_F(OpenCvExchange, RefusesToImportOtherFiles) {
  const std::string whole = read_file(saved(*EigenFaceRecognizer::create(3), "model.yml"));
  std::string fisher = read_file(saved(*cv::face::FisherFaceRecognizer::create(), "fisher.yml"));
  const std::string disguised =
      "%YAML:1.0\n---\nopencv_eigenfaces" + fisher.substr(fisher.find(":\n"));
  for (const std::string& text : {fisher, disguised, whole.substr(0, whole.size() / 2),
                                  whole.substr(0, whole.find("   labels:")), std::string("hello"),
                                  std::string("%YAML:1.0\n- 1\n"), std::string()}) {
    EXPECT_THAT([&] { import_opencv_model(folder.write("other.yml", text), kSize); },
                refuses(ErrorKind::Unsupported, "other.yml"));
  }
}

}  // namespace
}  // namespace eigenface
