#include <gmock/gmock.h>

#include <cmath>

#include "core/decomposition/decomposition.h"
#include "core/decomposition/pca/pca.h"
#include "core/decomposition/probabilistic.h"
#include "core/sources/source.h"
#include "tests/core/pca/samples.h"
#include "tests/support/test_data.h"

namespace eigenface::test {
namespace {

/// The expected figures come from NumPy's SVD in float64.
class PcaOnRealData : public WithTestData {
 protected:
  static ByteMatrix pixels_of(const std::string& source, const SourceOptions& options = {}) {
    const FaceSet faces = load_faces(data(source), options);
    ByteMatrix samples(faces.size(), static_cast<int>(faces.images[0].original->size.area()));
    for (int r = 0; r < faces.size(); ++r) samples.set_row(r, faces.images[r].original->pixels);
    return samples;
  }

  static double rmse(const Basis& basis, std::span<const std::uint8_t> face, int count) {
    const std::vector<float> rebuilt = reconstruct(basis, project(basis, face, count).weights);
    double sum = 0;
    for (int c = 0; c < basis.dimensions(); ++c) sum += std::pow(rebuilt[c] - face[c], 2);
    return std::sqrt(sum / basis.dimensions());
  }
};

TEST_F(PcaOnRealData, AttHasTheKnownSpectrumAndErrors) {
  const ByteMatrix samples = pixels_of("faces/att");
  const Basis basis = fit_pca(samples, keeping(400)).basis;
  ASSERT_EQ(basis.count(), 399);
  EXPECT_LT(relative_error({2823910.064, 2069739.461, 1097046.141, 894652.790, 819437.978},
                           basis.eigenvalues),
            1e-8);
  EXPECT_NEAR(basis.total_variance, 16036242.264, 1e-3);
  for (const auto& [share, count] : {std::pair{0.8, 44}, {0.9, 111}, {0.95, 190}, {0.99, 325}}) {
    EXPECT_EQ(count_for_variance(basis.eigenvalues, basis.total_variance, share), count);
  }
  for (const auto& [k, error] : {std::pair{10, 22.7086}, {50, 16.2915}, {100, 13.4486}, {399, 0}}) {
    EXPECT_NEAR(rmse(basis, samples.row(0), k), error, 1e-4);
  }
  std::vector<int> both_ends = rows_from(380, 399);
  both_ends.insert(both_ends.end(), {0, 1, 2, 3});
  EXPECT_LT(orthonormality_error(basis.components.select_rows(both_ends)), 1e-6);
  EXPECT_EQ(fit_pca(samples, {}).basis.count(), 190);
}

TEST_F(PcaOnRealData, YaleBHasTheKnownEigenvalues) {
  const ByteMatrix samples = pixels_of("faces/yale_b.zip", {.exclude = {"*Ambient*"}});
  ASSERT_EQ(samples.rows(), 2414);
  const Basis basis = fit_pca(samples, keeping(150)).basis;
  ASSERT_EQ(basis.count(), 150);
  EXPECT_LT(relative_error({43617622.02, 41930270.8, 5936090.39}, basis.eigenvalues), 1e-8);
  EXPECT_NEAR(basis.eigenvalues[149], 18726.969, 1e-3);
  const std::vector<int> both_ends{0, 1, 2, 146, 147, 148, 149};
  EXPECT_LT(orthonormality_error(basis.components.select_rows(both_ends)), 1e-6);
}

TEST_F(PcaOnRealData, AttDecomposesAsInScikitLearn) {
  const ByteMatrix samples = pixels_of("faces/att");
  EXPECT_NEAR(*decompose_pca(samples, {16}).rmse, 22.681, 1e-3);
  const Decomposition independent = decompose_ica(samples, {16});
  EXPECT_TRUE(independent.converged);
  EXPECT_NEAR(*independent.rmse, 22.681, 1e-3);
  EXPECT_THAT(*decompose_nmf(samples, {16}).rmse,
              testing::AllOf(testing::Gt(22.681), testing::Lt(23.25)));
  EXPECT_LT(relative_error({0.0644419, 0.0456032, 0.0287356},
                           decompose_kernel_pca(samples, {3}).eigenvalues),
            2e-6);
}

TEST_F(PcaOnRealData, HiddenEyesAreFilledInBetterThanByTheMeanFace) {
  constexpr int kWidth = 92;
  const ByteMatrix samples = pixels_of("faces/att");
  std::vector<int> training, tests;
  for (int r = 0; r < samples.rows(); ++r) (r % 10 < 8 ? training : tests).push_back(r);
  const Basis basis = fit_pca(samples.select_rows(training), keeping(100)).basis;
  std::vector<std::uint8_t> hidden(samples.columns());
  std::fill_n(hidden.begin() + 40 * kWidth, 20 * kWidth, 1);
  for (const auto& [count, expected] : {std::pair{100, 29.90}, {0, 41.11}}) {
    double squares = 0;
    for (const int r : tests) {
      squares += std::pow(
          hidden_rmse(fill_in(basis, samples.row(r), hidden, count).levels, samples.row(r), hidden),
          2);
    }
    EXPECT_NEAR(std::sqrt(squares / tests.size()), expected, 0.005);
  }
  EXPECT_NEAR(fill_in(basis, samples.row(8), hidden, 100).noise_variance, 151.28, 0.005);
}

}  // namespace
}  // namespace eigenface::test
