#include "core/base/files.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, RecognizeTakesAFolderAndWritesARowForEachFace) {
  train();
  folder.write("faces/notes.txt", "no picture");
  folder.write("faces/person06/cut.jpg", "");
  const json results =
      run_json({"recognize", "p.eflab", "faces", "--csv", "who.csv"}, 1)["results"];
  ASSERT_EQ(results.size(), 25);
  EXPECT_EQ(results[4]["path"], "faces/person02/01.png");
  EXPECT_TRUE(results[4].at("likely_person").is_null());
  const std::string table = read_file(folder / "who.csv");
  EXPECT_EQ(std::ranges::count(table, '\n'), 26);
  EXPECT_THAT(table, HasSubstr("faces/person02/01.png,known,person02,"));
  EXPECT_THAT(table, HasSubstr("faces/person06/cut.jpg,error,"));

  folder.write("scans/cut.tif", "");
  EXPECT_EQ(run_json({"recognize", "p.eflab", "scans"}, 1)["results"][0]["verdict"], "error");

  folder.write("marks.csv", "name,mark\n");
  expect_failure({"recognize", "p.eflab", picture, "--csv", "marks.csv"}, 1, "marks.csv");
  std::filesystem::create_directory(folder / "empty");
  expect_failure({"recognize", "p.eflab", "empty"}, 1, "no picture");
}

TEST_F(CommandLine, SortingCopiesPhotosUnderTheirNamesAndOverwritesNothing) {
  run_json({"enroll", "p.eflab", "--preset", "textbook", "--name", "../A", picture});
  run_json({"enroll", "p.eflab", "--name", "B", "faces/person02/01.png"});
  folder.write("album/1/01.png", read_file(folder / picture));
  folder.write("album/2/01.png", read_file(folder / "faces/person02/01.png"));
  folder.write("album/sorted/B/01.png", "Someone's own file");

  const Words sort{"recognize", "p.eflab", "album", "--sort-into", "album/sorted"};
  EXPECT_EQ(run_json(sort)["copies"].size(), 2);
  EXPECT_EQ(read_file(folder / "album/sorted/___A/01.png"), read_file(folder / "album/1/01.png"));
  EXPECT_EQ(read_file(folder / "album/sorted/B/01 (2).png"), read_file(folder / "album/2/01.png"));
  EXPECT_EQ(read_file(folder / "album/sorted/B/01.png"), "Someone's own file");
  EXPECT_THAT(run(sort).out, HasSubstr(": 0. Already there: 2."));
}

TEST_F(CommandLine, ANearMissStaysUnknownButNamesALikelyPerson) {
  train({"--exclude", "04.png", "--features", "patches"});
  const auto result_at = [&](double threshold) {
    return run_json({"recognize", "p.eflab", "faces/person01/04.png", "--residual-threshold", "1e9",
                     "--match-threshold", std::to_string(threshold)})["results"][0];
  };
  const json known = result_at(2);
  const json near = result_at(known["match"].get<double>() - 0.01);
  EXPECT_EQ(near["verdict"], "unknown");
  EXPECT_TRUE(near.at("person").is_null());
  EXPECT_EQ(near["likely_person"], known["person"]);
  EXPECT_TRUE(result_at(0).at("likely_person").is_null());
}

}  // namespace
}  // namespace eigenface::test
