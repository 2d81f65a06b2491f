#include <cmath>

#include "core/images/codec.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, DecomposeSavesArraysThatRebuildTheFacesWithItsError) {
  for (const char* method : {"pca", "nmf", "ica"}) {
    const json result =
        run_json({"decompose", "faces", "--method", method, "--components", "2", "-o", "d.npz"});
    const json npz = json::parse(
        Process({EIGENFACE_NUMPY_PYTHON, EIGENFACE_NPZ_SCRIPT, "d.npz"}, folder.path()).wait().out);
    const std::vector<double> mean = npz["mean"];
    const std::vector<std::vector<double>> parts = npz["components"], weights = npz["projections"];
    double squares = 0;
    for (int i = 0; i < faces.size(); ++i) {
      for (std::size_t p = 0; p < mean.size(); ++p) {
        const double level = mean[p] + weights[i][0] * parts[0][p] + weights[i][1] * parts[1][p];
        squares += std::pow(level - faces.images[i].original->pixels[p], 2);
      }
    }
    EXPECT_NEAR(result["rmse"], std::sqrt(squares / faces.size() / mean.size()), 1e-3) << method;
  }
}

TEST_F(CommandLine, DecomposeDrawsEachComponentAndLeavesNoneOfAnEarlierRun) {
  const json all =
      run_json({"decompose", "faces", "--method", "kernel-pca", "--components", "99", "-o", "out"});
  EXPECT_EQ(all["eigenvalues"].size(), 23);
  EXPECT_THAT(all["warnings"].dump(), HasSubstr("only 23"));
  EXPECT_EQ(run_json({"decompose", "faces", "--components", "4", "-o", "out"})["files"].size(), 6);
  EXPECT_EQ(read_image(folder / "out/component_004.png").size, (Size{24, 28}));
  EXPECT_FALSE(std::filesystem::exists(folder / "out/component_005.png"));
}

TEST_F(CommandLine, DecomposeRefusesWhatItCannotDo) {
  expect_failure({"decompose", "faces", "--method", "svd"}, 2, "pca, nmf, ica, kernel-pca");
  expect_failure({"decompose", "faces", "--kernel-width", "5"}, 2, "needs --method kernel-pca");
  expect_failure({"decompose", "faces", "-o", picture}, 1, picture);
}

TEST_F(CommandLine, DecomposeTakesAProjectsPreparationButNotItsMatching) {
  train({"--features", "patches", "--size", "12x14", "--exclude", "person0[3-6]/*"});
  const json result = run_json({"decompose", "p.eflab", "--components", "2"});
  EXPECT_EQ(result["width"], 12);
  EXPECT_EQ(result["warnings"], json::array());
}

}  // namespace
}  // namespace eigenface::test
