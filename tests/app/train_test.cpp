#include <regex>
#include <sstream>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, TrainReportsWhatInfoFindsAgain) {
  folder.write("faces/person01/broken.png", "");
  json trained = train({"--components", "5"});
  EXPECT_EQ(trained["images"], 24);
  EXPECT_EQ(trained["people"], 6);
  EXPECT_EQ(trained["names"][5], "person06");
  EXPECT_EQ(trained["width"], 24);
  EXPECT_EQ(trained["height"], 28);
  EXPECT_EQ(trained["eigenvalues"].size(), 5);
  EXPECT_EQ(trained["recipe"]["preset"], "textbook");
  EXPECT_EQ(trained["skipped"][0]["path"], "person01/broken.png");
  for (const char* stage : {"load", "fit", "calibrate", "save"}) {
    EXPECT_GT(trained["seconds"].at(stage), 0);
  }
  trained.erase("seconds");
  EXPECT_EQ(run_json({"info", "p.eflab"}), trained);
}

TEST_F(CommandLine, EigenvaluesAreThoseAfterTheDroppedComponents) {
  const json all = train({"--components", "5"});
  const json later = train({"--components", "3", "--drop", "2"});
  EXPECT_EQ(later["components"], 3);
  for (const char* field : {"eigenvalues", "explained_variance_ratio"}) {
    ASSERT_EQ(later[field].size(), 3);
    EXPECT_NEAR(later[field][0].get<double>() / all[field][2].get<double>(), 1, 1e-6);
  }
}

TEST_F(CommandLine, ExcludeMayBeRepeatedAndComeFirst) {
  EXPECT_EQ(run_json({"train", "--exclude", "0[12].png", "--exclude", "person06/*", "faces", "-o",
                      "p.eflab"})["images"],
            10);
}

TEST_F(CommandLine, AProjectAsSourceRemembersItsRecipeUnlessAPresetIsGiven) {
  train({"--components", "4", "--distance", "cosine", "--mirror"});
  const json changed = run_json({"train", "p.eflab", "-o", "q.eflab", "--no-mirror"})["recipe"];
  EXPECT_EQ(changed["distance"], "cosine");
  EXPECT_EQ(changed["components"], 4);
  EXPECT_EQ(changed["mirror"], false);
  const json afresh = run_json({"train", "p.eflab", "-o", "q.eflab", "--preset", "textbook"});
  EXPECT_EQ(afresh["recipe"]["distance"], "euclidean");
}

TEST_F(CommandLine, TheFlagsThatAutoPrintsReproduceItsModel) {
  generate_face_folder(folder / "large", {.people = 2, .images = 2});
  json chosen =
      run_json({"train", "large", "-o", "p.eflab", "--preset", "auto", "--features", "patches"});
  EXPECT_EQ(chosen["recipe"]["second_look"], true);

  std::smatch flags;
  const std::string notes = chosen["warnings"].dump();
  ASSERT_TRUE(std::regex_search(notes, flags, std::regex("auto chose ([^,]+),")));
  Words command{"train", "large", "-o", "q.eflab"};
  std::istringstream words(flags[1]);
  for (std::string word; words >> word;) command.push_back(word);
  const json again = run_json(command);
  chosen["recipe"]["preset"] = "textbook";
  EXPECT_EQ(again["recipe"], chosen["recipe"]);
  EXPECT_EQ(again["thresholds"], chosen["thresholds"]);
}

TEST_F(CommandLine, ASecondLookThatCannotBeTakenIsNoted) {
  const json trained = train({"--second-look"});
  EXPECT_EQ(trained["recipe"]["second_look"], false);
  EXPECT_THAT(trained["warnings"].dump(), HasSubstr("Only patches of whole pictures"));
}

TEST_F(CommandLine, TrainNeedsTwoUsableImages) {
  expect_failure({"train", "faces/person01", "--exclude", "0[234].png", "-o", "p.eflab"}, 1,
                 "at least 2");
  EXPECT_FALSE(exists(folder / "p.eflab"));
}

TEST_F(CommandLine, NoOutputReplacesAnInputOrAnotherKind) {
  train();
  folder.write("table.csv", "a,b\n1,2\n3,5\n");
  std::filesystem::create_symlink("table.csv", folder / "link.csv");
  for (const Words& command :
       std::vector<Words>{{"train", "p.eflab", "-o", "./p.eflab"},
                          {"train", "faces", "-o", picture},
                          {"import", "m.yml", "--size", "9x9", "-o", picture},
                          {"reconstruct", "p.eflab", picture, "-o", picture},
                          {"reconstruct", "p.eflab", picture, "-o", "table.csv"},
                          {"export", "p.eflab", "--format", "csv", "-o", "p.eflab"},
                          {"pca", "table.csv", "-o", "link.csv"},
                          {"pca", "table.csv", "-o", "p.eflab"}}) {
    const std::string before = read_file(folder / command.back());
    expect_failure(command, 1, command.back());
    EXPECT_TRUE(read_file(folder / command.back()) == before) << command.back();
  }
}

TEST_F(CommandLine, GenerateRepeatsItselfAndReplacesNoOtherPicture) {
  Words command{"generate", "again", "--people", "2", "--images", "3", "--size", "24x28"};
  EXPECT_EQ(run_json(command)["images"], 6);
  EXPECT_EQ(run(command).code, 0);
  command.insert(command.end(), {"--seed", "2"});
  expect_failure(command, 1, "not replaced");
  EXPECT_EQ(read_image(folder / "again/person02/03.png"), *faces.images[6].original);
}

TEST_F(CommandLine, AGeneratedFolderSaysSoUntilOtherPicturesJoinIt) {
  EXPECT_EQ(train({"--exclude", "person01"})["generated"], true);
  const json joined = run_json({"enroll", "p.eflab", "--name", "New", picture});
  EXPECT_EQ(joined["generated"], false);
  EXPECT_EQ(joined["credit"], "Some of these faces are generated.");
  std::filesystem::copy(folder / picture, folder / "faces/person01/other.png");
  EXPECT_EQ(train({"--force"})["generated"], false);
}

TEST_F(CommandLine, APictureThatReplacesAGeneratedOneIsNotCalledGenerated) {
  folder.write(picture, encode_png(Image({24, 28}, 90)));
  EXPECT_EQ(train()["generated"], false);
}

TEST_F(CommandLineOnRealData, AttGivesTheReferenceFigures) {
  const json trained =
      run_json({"train", data("faces/att"), "-o", "p.eflab", "--components", "100"});
  const std::vector<double> reference{2823910.064, 2069739.461, 1097046.141, 894652.790,
                                      819437.978};
  for (int c = 0; c < 5; ++c) {
    EXPECT_NEAR(trained["eigenvalues"][c], reference[c], 1e-6 * reference[c]);
  }
  EXPECT_NEAR(trained["explained_variance_ratio"][0], reference[0] / 16036242.264, 1e-6);
  EXPECT_LT(file_size(folder / "p.eflab"), 15'000'000);
  for (const auto& [k, rmse] :
       {std::pair{"10", 22.7086}, {"50", 16.2915}, {"100", 13.4486}, {"399", 0}}) {
    const json rebuilt =
        run_json({"reconstruct", "p.eflab", data("faces/att/s1/1.pgm"), "--components", k});
    EXPECT_NEAR(rebuilt["rmse"], rmse, 1e-3);
    EXPECT_EQ(rebuilt["psnr"].is_null(), rmse == 0);
  }
}

TEST_F(CommandLineOnRealData, HintsAtThePhotosPreset) {
  std::filesystem::copy(data("faces/photos/person_01"), folder / "one");
  EXPECT_THAT(run({"train", "one", "-o", "p.eflab"}).err, HasSubstr("--preset photos"));
}

}  // namespace
}  // namespace eigenface::test
