#include <gmock/gmock.h>

#include <cmath>

#include "core/decomposition/pca/pca.h"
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

}  // namespace
}  // namespace eigenface::test
