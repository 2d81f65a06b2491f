#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, ReadingOptionsAreChecked) {
  expect_failure({"train", "faces", "-o", "p.eflab", "--grid", "4"}, 2, "--grid");
  expect_failure({"train", "faces", "-o", "p.eflab", "--per-person", "0"}, 2, "--per-person");
  EXPECT_EQ(train({"--per-person", "8"})["people"], 3);
}

/// The same 24 faces, as courses hand them out.
class CourseFormsOnRealData : public CommandLineOnRealData {
 protected:
  json train(Words words) const {
    words[0] = data("inputs/course/" + words[0]);
    words.insert(words.begin(), {"train", "-o", "p.eflab"});
    return run_json(words);
  }
};

TEST_F(CourseFormsOnRealData, AllGiveTheReferenceResult) {
  std::vector<Words> forms{{"faces.npy"},
                           {"label-last.csv"},
                           {"label-first.csv"},
                           {"one-cell.csv"},
                           {"faces.tar.gz"},
                           {"sheet.png", "--grid", "4x6"},
                           {"twice"},
                           {"dotted"},
                           {"dashed"},
                           {"digits", "--person", "^(...)"},
                           {"numbered", "--per-person", "4"},
                           {"foreign-paths.txt"},
                           {"gbk.csv", "--encoding", "gbk"},
                           {"gbk.zip", "--encoding", "gbk"},
                           {"gbk.zip"}};
  if (run({"train", folder.write("empty.mat", ""), "-o", "p.eflab"}).err.find("libmatio") ==
      std::string::npos) {
    forms.insert(
        forms.end(),
        {{"fea-gnd.mat"}, {"columns.mat"}, {"stack.mat"}, {"cells.mat"}, {"v73-unit-range.mat"}});
  }
  for (const Words& form : forms) {
    SCOPED_TRACE(form[0]);
    const json trained = train(form);
    EXPECT_EQ(trained["images"], 24);
    EXPECT_EQ(trained["people"], 6);
    EXPECT_EQ(trained["width"], 23);
    EXPECT_NEAR(trained["eigenvalues"][0], 194557.62, 0.1);
    EXPECT_NEAR(trained["eigenvalues"][1], 134950.04, 0.1);
  }
  EXPECT_EQ(train({"wide-spaces.txt"})["width"], 46);
  EXPECT_EQ(run_json({"pca", data("inputs/course/label-last.csv")})["columns"].size(), 644);
}

TEST_F(CourseFormsOnRealData, SplitsHoldTheirTestPartOut) {
  for (const char* form : {"split", "train-test.npz"}) {
    const json trained = train({form});
    EXPECT_EQ(trained["people"], 6);
    EXPECT_EQ(trained["held_out"], 6);
  }
}

}  // namespace
}  // namespace eigenface::test
