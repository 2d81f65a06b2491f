#include <cmath>

#include "core/images/codec.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, AnImageIsOneFileWhateverItsName) {
  train();
  for (const std::string name : {"[a,b]", "[]", "info", "-x"})
    std::filesystem::copy(folder / picture, folder / name);
  const Ended ended =
      run({"recognize", "p.eflab", "[a,b]", "--top", "1", "[]", "info", "--json", "--", "-x"});
  ASSERT_EQ(ended.code, 0) << ended.err;
  const json results = json::parse(ended.out)["results"];
  ASSERT_EQ(results.size(), 4);
  EXPECT_EQ(results[0]["path"], "[a,b]");
  expect_failure({"recognize", "p.eflab"}, 2, "IMAGE is required");
}

TEST_F(CommandLine, RecognizeNamesATrainingImageAndSaysThatItIsOne) {
  train({"--exclude", "04.png"});
  const json results =
      run_json({"recognize", "p.eflab", picture, "faces/person01/04.png"})["results"];
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["path"], picture);
  EXPECT_EQ(results[0]["verdict"], "known");
  EXPECT_EQ(results[0]["person"], "person01");
  EXPECT_TRUE(results[0].at("box").is_null());
  EXPECT_NEAR(results[0]["distance"], 0, 0.1);
  EXPECT_EQ(results[0]["neighbors"].size(), 5);
  EXPECT_EQ(results[0]["neighbors"][0]["image"], "person01/01.png");
  EXPECT_EQ(results[0]["training_image"], true);
  EXPECT_EQ(results[1]["training_image"], false);
  EXPECT_THAT(run({"recognize", "p.eflab", picture}).out, HasSubstr("training image"));
}

TEST_F(CommandLine, ThresholdsGivenByHandDecideTheVerdict) {
  train({"--exclude", "04.png"});
  const auto result = [&](const std::string& match, const std::string& residual) {
    return run_json({"recognize", "p.eflab", "faces/person01/04.png", "--top", "2",
                     "--match-threshold", match, "--residual-threshold", residual})["results"][0];
  };
  EXPECT_EQ(result("1e9", "1e9")["verdict"], "known");
  EXPECT_EQ(result("1e9", "0")["verdict"], "not_a_face");
  const json unknown = result("0", "1e9");
  EXPECT_EQ(unknown["verdict"], "unknown");
  EXPECT_TRUE(unknown.at("person").is_null());
  EXPECT_EQ(unknown["neighbors"].size(), 2);
}

TEST_F(CommandLine, AnUnreadableImageDoesNotHideTheOthers) {
  train();
  const json results = run_json({"recognize", "p.eflab", "absent.png", picture}, 1)["results"];
  EXPECT_EQ(results[0]["verdict"], "error");
  EXPECT_EQ(results[0].at("neighbors"), json::array());
  EXPECT_EQ(results[1]["verdict"], "known");
}

TEST_F(CommandLine, ReconstructRefitsUpToTheRank) {
  train({"--components", "3"});
  const json stored = run_json({"reconstruct", "p.eflab", picture});
  EXPECT_EQ(stored["components"], 3);
  EXPECT_NEAR(stored["psnr"], 20 * std::log10(255 / stored["rmse"].get<double>()), 1e-6);
  const json exact =
      run_json({"reconstruct", "p.eflab", picture, "--components", "999", "-o", "r.png"});
  EXPECT_EQ(exact["components"], 23);
  EXPECT_TRUE(exact.at("psnr").is_null());
  EXPECT_THAT(exact["warnings"].dump(), HasSubstr("rank is 23"));
  EXPECT_EQ(read_image(folder / "r.png"), *faces.images[0].original);
}

TEST_F(CommandLine, ATrainingPictureIsNeverReplacedFromAnyFolder) {
  EXPECT_EQ(train()["source"], std::filesystem::canonical(folder / "faces").string());
  expect_failure({"reconstruct", "p.eflab", picture, "-o", "faces/person02/02.png"}, 1,
                 "is an input");
  const Words from_inside{EIGENFACE_PROGRAM, "export", "../p.eflab", "--format", "png", "-o",
                          "person02/02.png"};
  EXPECT_THAT(Process(from_inside, folder / "faces", {}).wait().err, HasSubstr("is an input"));
}

TEST_F(CommandLine, ReconstructSaysWhenARefitLearnsFromProjectedPictures) {
  train({"--components", "3"});
  run_json({"enroll", "p.eflab", "--name", "again", picture, "--keep-space"});
  EXPECT_THAT(run({"reconstruct", "p.eflab", picture, "--components", "4"}).err,
              HasSubstr("new basis"));
}

TEST_F(CommandLineOnRealData, ASelfieIsFramedForAModelOfCroppedFaces) {
  run_json({"train", data("faces/att"), "-o", "p.eflab", "--components", "40"});
  const std::string selfie = data("faces/photos/person_01/01.jpg");
  const json result = run_json({"recognize", "p.eflab", selfie})["results"][0];
  EXPECT_EQ(result["reframed"], true);
  EXPECT_EQ(result["box"].size(), 4);
  EXPECT_THAT(run({"reconstruct", "p.eflab", selfie, "-o", "r.png"}).err, HasSubstr("framed"));
  EXPECT_EQ(read_image(folder / "r.png").size, (Size{92, 112}));
}

}  // namespace
}  // namespace eigenface::test
