#include <cmath>

#include "core/base/files.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

// y = 2x, so one direction holds all of the variance: 1 + 4.
constexpr const char* kLine = "name,x,y\na,1,2\nb,2,4\nc,3,6\nd,,8\n";

TEST_F(CommandLine, PcaGivesEveryEigenvalueAndTheAskedScores) {
  const json pca =
      run_json({"pca", folder.write("t.csv", kLine), "--components", "1", "-o", "s.csv"});
  EXPECT_EQ(pca["rows"], 3);
  EXPECT_EQ(pca["incomplete_rows"], 1);
  EXPECT_EQ(pca["columns"], json::array({"x", "y"}));
  EXPECT_NEAR(pca["eigenvalues"][0], 5, 1e-12);
  EXPECT_EQ(pca["eigenvalues"][1], 0);
  EXPECT_NEAR(pca["explained_variance_ratio"][0], 1, 1e-12);
  ASSERT_EQ(pca["loadings"].size(), 1);
  EXPECT_NEAR(pca["loadings"][0][1], 2 / std::sqrt(5), 1e-12);
  EXPECT_THAT(read_file(folder / "s.csv"), testing::StartsWith("name,PC1\na,-2.236067977\n"));
}

TEST_F(CommandLine, PcaSaysHowManyRowsHaveGaps) {
  EXPECT_THAT(run({"pca", folder.write("t.csv", kLine)}).err, HasSubstr("left out: 1 of 4"));
}

TEST_F(CommandLine, PcaTakesItsColumnsAndLabelsFromOptions) {
  const std::string table = folder.write("t.csv", "x,y,z,kind\n1,2,5,1\n2,4,,2\n3,6,1,1\n");
  const json pca = run_json({"pca", table, "--label", "kind", "--columns", "x,2"});
  EXPECT_EQ(pca["columns"], json::array({"x", "y"}));
  EXPECT_EQ(pca["label_columns"], json::array({"kind"}));
  EXPECT_NEAR(pca["eigenvalues"][0], 5, 1e-12);
  expect_failure({"pca", table, "--columns", "w"}, 2, "one of: x, y, z, kind");
}

TEST_F(CommandLine, PcaStandardises) {
  const Ended ended = run({"pca", folder.write("t.csv", kLine), "--standardize"});
  EXPECT_THAT(ended.out, testing::ContainsRegex("PC1 +2 +100.0%"));
}

}  // namespace
}  // namespace eigenface::test
