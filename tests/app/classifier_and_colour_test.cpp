#include "core/base/files.h"
#include "core/images/codec.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, ASavedClassifierNamesAsItDoesInEvaluationAndSaysWhy) {
  std::string training;
  Words probes{"recognize", "p.eflab", "--match-threshold", "1e9"};
  for (int i = 0; i < faces.size(); ++i) {
    const std::string path = "faces/" + faces.images[i].name;
    if (i % 4 < 2) training += path + ";" + faces.images[i].person + "\n";
    if (i % 4 >= 2) probes.push_back(path);
  }
  const std::string list = folder.write("train.csv", training);
  for (const std::string classifier : {"vote:3", "mean", "subspace", "svm"}) {
    run_json({"train", list, "-o", "p.eflab", "--components", "2", "--classifier", classifier});
    const json scored = run_json({"evaluate", "faces", "--protocol", "first:2", "--components", "2",
                                  "--classifier", classifier});
    std::map<std::string, std::string> named;
    for (const FaceImage& image : faces.images) named["faces/" + image.name] = image.person;
    for (const json& mistake : scored["mistakes"])
      named["faces/" + mistake["image"].get<std::string>()] = mistake["predicted"];
    const json results = run_json(probes)["results"];
    ASSERT_EQ(results.size(), 12);
    for (const json& result : results) {
      EXPECT_EQ(result["evidence"].at(0)["person"], named[result["path"]]) << classifier;
      EXPECT_EQ(result["neighbors"].at(0)["person"], named[result["path"]]) << classifier;
      EXPECT_EQ(result["evidence"][0]["margin"].is_null(), classifier != "svm");
    }
  }
}

TEST_F(CommandLine, AnEnrolledPictureIsNamedEvenIfItIsOutvoted) {
  train({"--classifier", "vote:20", "--components", "1"});
  Words pictures{"recognize", "p.eflab"};
  for (const FaceImage& image : faces.images) pictures.push_back("faces/" + image.name);
  const json results = run_json(pictures)["results"];
  for (int i = 0; i < faces.size(); ++i) EXPECT_EQ(results.at(i)["person"], faces.images[i].person);
}

/// Two people who are the same in grey: one is tinted red, and the other green.
class ColourFaces : public CommandLine {
 protected:
  ColourFaces() {
    for (int i = 0; i < 4; ++i) {
      for (const auto& [person, tint] : {std::pair{"red", 1}, {"green", -1}}) {
        ColourImage face = to_colour(*faces.images[i].original);
        for (std::size_t at = 0; at < face.pixels.size(); at += 3) {
          const int grey = 64 + face.pixels[at] / 2;
          face.pixels[at] = static_cast<std::uint8_t>(grey + 49 * tint);
          face.pixels[at + 1] = static_cast<std::uint8_t>(grey - 25 * tint);
          face.pixels[at + 2] = static_cast<std::uint8_t>(grey);
        }
        std::filesystem::create_directories(folder / "tinted" / person);
        write_file(folder / "tinted" / person / (std::to_string(i) + ".png"), encode_png(face));
      }
    }
  }
};

TEST_F(ColourFaces, AreToldApartOnlyInColour) {
  Words words{"evaluate", "tinted", "--protocol", "first:2"};
  EXPECT_EQ(run_json(words)["correct"], 2);
  words.insert(words.end(), {"--color", "--mirror"});
  EXPECT_EQ(run_json(words)["correct"], 4);
}

TEST_F(ColourFaces, KeepTheirColourThroughTheProjectFile) {
  run_json({"train", "tinted", "-o", "grey.eflab"});
  run_json({"train", "grey.eflab", "-o", "first.eflab", "--color"});
  std::filesystem::rename(folder / "tinted", folder / "moved");
  const json again = run_json({"train", "first.eflab", "-o", "p.eflab", "--components", "7"});
  EXPECT_EQ(again["recipe"]["color"], true);

  const json results = run_json({"recognize", "p.eflab", "moved/red/1.png", "moved/green/1.png"});
  EXPECT_EQ(results["results"].at(0)["person"], "red");
  EXPECT_EQ(results["results"].at(1)["person"], "green");
  run_json({"reconstruct", "p.eflab", "moved/red/1.png", "-o", "rebuilt.png"});
  EXPECT_EQ(read_colour_image(folder / "rebuilt.png"),
            read_colour_image(folder / "moved/red/1.png"));
  run_json({"export", "p.eflab", "--format", "png", "-o", "out"});
  EXPECT_TRUE(has_colour(read_colour_image(folder / "out/mean.png")) ||
              has_colour(read_colour_image(folder / "out/montage.png")));
}

TEST_F(CommandLine, GreyFacesStayGreyAndSaySo) {
  const json result = train({"--color"});
  EXPECT_EQ(result["recipe"]["color"], false);
  EXPECT_THAT(result["warnings"].dump(), HasSubstr("grey is used"));
}

TEST_F(CommandLineOnRealData, ColourGivesTheReferenceEigenvalues) {
  const json result = run_json({"train", data("faces/other_days"), "-o", "p.eflab", "--color",
                                "--components", "3", "--crop", "none"});
  const std::vector<double> expected{1.980e8, 7.905e7, 4.349e7};
  for (std::size_t i = 0; i < expected.size(); ++i)
    EXPECT_NEAR(result["eigenvalues"].at(i), expected[i], 3e-4 * expected[i]);
}

}  // namespace
}  // namespace eigenface::test
