#include "core/decomposition/probabilistic.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/core/pca/samples.h"
#include "tests/support/errors.h"

namespace eigenface::test {
namespace {

/// The model's covariance of two pixels, in the basis's own units.
double model_covariance(const Basis& basis, double noise_variance, int a, int b) {
  double sum = a == b ? noise_variance : 0;
  for (int k = 0; k < basis.count(); ++k) {
    sum +=
        (basis.eigenvalues[k] - noise_variance) * basis.components(k, a) * basis.components(k, b);
  }
  return sum;
}

TEST(FillingIn, FromOnePixelIsTheGaussiansConditionalMean) {
  for (const bool standardize : {false, true}) {
    const Basis basis = fit_pca(fading_noise(30, 12), keeping(3, standardize)).basis;
    const auto scale = [&](int p) { return standardize ? basis.scale[p] : 1; };
    std::vector<std::uint8_t> hidden(12, 1);
    hidden[0] = 0;
    const FilledIn filled = fill_in(basis, std::vector<std::uint8_t>(12, 250), hidden, 3);
    EXPECT_EQ(filled.levels[0], 250);
    for (int p = 1; p < 12; ++p) {
      const double slope = model_covariance(basis, filled.noise_variance, p, 0) /
                           model_covariance(basis, filled.noise_variance, 0, 0);
      EXPECT_NEAR(filled.levels[p],
                  basis.mean[p] + scale(p) * slope * (250 - basis.mean[0]) / scale(0), 1e-3);
    }
  }
}

TEST(FillingIn, WithEveryComponentRestoresATrainingSample) {
  const ByteMatrix samples = noise(8, 600);
  const Basis basis = fit_pca(samples, keeping(8)).basis;
  for (const int covered : {0, 280, 550}) {
    std::vector<std::uint8_t> hidden(600);
    std::vector<std::uint8_t> shown(samples.row(2).begin(), samples.row(2).end());
    std::fill_n(hidden.begin(), covered, 1);
    std::fill_n(shown.begin(), covered, 0);
    EXPECT_LT(hidden_rmse(fill_in(basis, shown, hidden, 99).levels, samples.row(2), hidden), 1e-3);
  }
}

TEST(FillingIn, WithNothingToGoOnGuessesTheMean) {
  const ByteMatrix samples = noise(8, 20);
  const Basis basis = fit_pca(samples, keeping(4)).basis;
  const auto is_mean = testing::Pointwise(testing::FloatNear(1e-4), basis.mean);
  std::vector<std::uint8_t> hidden(20, 1);
  EXPECT_THAT(fill_in(basis, samples.row(0), hidden, 4).levels, is_mean);
  hidden[0] = 0;
  EXPECT_NEAR(fill_in(basis, samples.row(0), hidden, 0).levels[5], basis.mean[5], 1e-4);
}

TEST(Basis, RefusesSamplesAndCountsThatDoNotFitIt) {
  const Basis basis = fit_pca(noise(8, 20), keeping(4)).basis;
  const std::vector<std::uint8_t> right(20), wrong(19);
  const auto too_short = refuses(ErrorKind::BadOption, "19 values, but the basis is for 20");
  const auto too_many =
      refuses(ErrorKind::BadOption, "5 components were asked for, but the basis has 4");
  EXPECT_THAT([&] { project(basis, wrong, 2); }, too_short);
  EXPECT_THAT([&] { project(basis, noise(3, 19), 2); }, too_short);
  EXPECT_THAT([&] { fill_in(basis, right, wrong, 2); }, too_short);
  EXPECT_THAT([&] { project(basis, right, 5); }, too_many);
  EXPECT_THAT([&] { reconstruct(basis, std::vector<float>(5)); }, too_many);
}

}  // namespace
}  // namespace eigenface::test
