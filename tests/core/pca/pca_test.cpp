#include "core/decomposition/pca/pca.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tests/core/pca/oracle/direct_svd.h"
#include "tests/core/pca/samples.h"
#include "tests/support/property.h"

namespace eigenface::test {
namespace {

using testing::DoubleNear;
using testing::FloatNear;
using testing::Pointwise;

struct Shape {
  int samples;
  int dimensions;
  bool standardize;
};

void PrintTo(const Shape& shape, std::ostream* out) {
  *out << shape.samples << "x" << shape.dimensions << (shape.standardize ? "_standardised" : "");
}

class EachRoute : public testing::TestWithParam<Shape> {
 protected:
  PcaFit fit(int count) const { return fit_pca(samples, keeping(count, GetParam().standardize)); }

  const ByteMatrix samples = fading_noise(GetParam().samples, GetParam().dimensions);
  const int rank = std::min(samples.rows() - 1, samples.columns());
};

INSTANTIATE_TEST_SUITE_P(Shapes, EachRoute,
                         testing::Values(Shape{31, 1100, false}, Shape{31, 1100, true},
                                         Shape{130, 23, false}, Shape{130, 23, true},
                                         Shape{20, 20, false}));

TEST_P(EachRoute, EqualsADirectSvd) {
  const PcaFit full = fit(1000);
  const DirectPca expected = direct_svd(as_doubles(samples), GetParam().standardize);
  EXPECT_EQ(full.route, rank < samples.rows() - 1 ? PcaRoute::Covariance : PcaRoute::SmallMatrix);
  ASSERT_EQ(full.basis.count(), rank);
  EXPECT_LT(relative_error(full.basis.eigenvalues, expected.eigenvalues), 1e-9);
  for (int i = 0; i < rank; ++i) {
    const double cosine = sum_of_products(full.basis.components.row(i), expected.components.row(i));
    EXPECT_NEAR(std::abs(cosine), 1, 1e-6);
  }
}

TEST_P(EachRoute, EachComponentsLargestEntryIsPositive) {
  const Basis basis = fit(rank).basis;
  for (int i = 0; i < rank; ++i) {
    const auto [least, most] = std::ranges::minmax(basis.components.row(i));
    EXPECT_GT(most, -least);
  }
}

TEST_P(EachRoute, TheErrorIsTheSumOfTheDroppedEigenvalues) {
  constexpr int kKept = 6;
  const Basis basis = fit(kKept).basis;
  double error = 0;
  for (int r = 0; r < samples.rows(); ++r) {
    const Projection projection = project(basis, samples.row(r), kKept);
    const std::vector<float> rebuilt = reconstruct(basis, projection.weights);
    double squared = 0;
    for (int c = 0; c < samples.columns(); ++c) {
      const double scale = basis.scale.empty() ? 1 : basis.scale[c];
      squared += std::pow((rebuilt[c] - samples(r, c)) / scale, 2);
    }
    EXPECT_NEAR(residual(projection.weights, projection.squared_length), std::sqrt(squared), 1e-3);
    error += squared / (samples.rows() - 1);
  }
  const std::vector<double> all = fit(rank).basis.eigenvalues;
  EXPECT_NEAR(error / std::reduce(all.begin() + kKept, all.end()), 1, 1e-5);
  EXPECT_NEAR(variance_share(basis, kKept) + error / basis.total_variance, 1, 1e-6);
}

TEST_P(EachRoute, TheTrainingWeightsAreThoseOfProjecting) {
  const PcaFit some = fit(9);
  const Projections projected = project(some.basis, samples, 9);
  const std::span<const float> weights = projected.weights.values();
  EXPECT_THAT(some.training.weights.values(),
              Pointwise(FloatNear(1e-3), std::vector(weights.begin(), weights.end())));
  EXPECT_THAT(some.training.squared_lengths,
              Pointwise(DoubleNear(1e-6), projected.squared_lengths));
  EXPECT_THAT(project(some.basis, samples.row(5), 9).weights,
              testing::ElementsAreArray(projected.weights.row(5).data(), 9));
}

TEST(Pca, AnySetWithDuplicatesGivesAnOrthonormalBasisOfItsRank) {
  check_property([] {
    const int distinct = *rc::gen::inRange(2, 25);
    std::vector<int> rows = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, distinct));
    for (int r = 0; r < distinct; ++r) rows.push_back(r);
    const ByteMatrix samples =
        noise(distinct, *rc::gen::inRange(1, 90), distinct).select_rows(rows);
    const bool standardize = *rc::gen::arbitrary<bool>();
    const Basis basis = fit_pca(samples, keeping(1000, standardize)).basis;
    RC_ASSERT(basis.count() == std::min(distinct - 1, samples.columns()));
    RC_ASSERT(orthonormality_error(basis.components) < 1e-5);
    const DirectPca expected = direct_svd(as_doubles(samples), standardize);
    RC_ASSERT(relative_error(basis.eigenvalues, expected.eigenvalues) < 1e-6);
    RC_ASSERT(variance_share(basis, basis.count()) > 1 - 1e-12);
  });
}

TEST(Pca, CopiesThatDifferByOneGreyLevelGiveAccurateFaintComponents) {
  ByteMatrix samples = noise(12, 4000);
  std::ranges::fill(samples.row(0), 255);
  for (int r = 6; r < 12; ++r) {
    samples.set_row(r, samples.row(r - 6));
    for (int c = 0; c < r - 5; ++c) samples(r, 100 * r + c) ^= 1;
  }
  const Basis basis = fit_pca(samples, keeping(100)).basis;
  ASSERT_EQ(basis.count(), 11);
  EXPECT_LT(basis.eigenvalues.back(), 1e-8 * basis.eigenvalues.front());
  EXPECT_LT(relative_error(basis.eigenvalues, direct_svd(as_doubles(samples)).eigenvalues), 1e-6);
  EXPECT_LT(orthonormality_error(basis.components), 1e-5);
}

TEST(Pca, BrightImagesThatBarelyDifferHaveNoFalseComponent) {
  ByteMatrix samples(7, 50000);
  std::ranges::fill(samples.values(), 255);
  samples(3, 9) = 254;
  EXPECT_THAT(fit_pca(samples, keeping(5)).basis.eigenvalues,
              Pointwise(DoubleNear(1e-12), {1.0 / 7}));
}

TEST(Pca, EqualEigenvaluesStillGiveOrthonormalComponents) {
  ByteMatrix samples(100, 120);
  for (int r = 0; r < 100; ++r) samples(r, r) = 200;
  const Basis basis = fit_pca(samples, keeping(1000)).basis;
  EXPECT_THAT(basis.eigenvalues, Pointwise(DoubleNear(1e-8), std::vector(99, 200.0 * 200 / 99)));
  EXPECT_LT(orthonormality_error(basis.components), 1e-5);
}

TEST(Pca, OneSampleOrEqualSamplesHaveOnlyAMean) {
  for (const int copies : {1, 3, 9}) {
    for (const bool standardize : {false, true}) {
      const ByteMatrix samples = noise(1, 5).select_rows(std::vector<int>(copies, 0));
      const PcaFit fit = fit_pca(samples, keeping(4, standardize));
      EXPECT_EQ(fit.basis.count(), 0);
      EXPECT_EQ(fit.basis.total_variance, 0);
      EXPECT_EQ(variance_share(fit.basis, 0), 0);
      EXPECT_EQ(fit.training, project(fit.basis, samples, 0));
      EXPECT_THAT(reconstruct(fit.basis, {}), testing::ElementsAreArray(samples.data(), 5));
    }
  }
  EXPECT_EQ(fit_pca(ByteMatrix(0, 5), {}).basis.count(), 0);
}

TEST(Pca, StandardisingLeavesAConstantAttributeAlone) {
  ByteMatrix samples = noise(9, 12);
  for (int r = 0; r < 9; ++r) samples(r, 4) = 77;
  const Basis basis = fit_pca(samples, keeping(8, true)).basis;
  EXPECT_EQ(basis.scale[4], 1);
  EXPECT_NEAR(basis.total_variance, 11, 1e-12);
  EXPECT_LT(orthonormality_error(basis.components), 1e-5);
}

TEST(Pca, AVarianceShareKeepsTheFewestComponentsThatHoldIt) {
  const ByteMatrix samples = fading_noise(90, 200);
  const Basis basis = fit_pca(samples, {{.variance = 0.99}}).basis;
  EXPECT_GE(variance_share(basis, basis.count()), 0.99);
  EXPECT_LT(variance_share(basis, basis.count() - 1), 0.99);
  EXPECT_EQ(fit_pca(samples, {{.variance = 1}}).basis.count(), 89);
  EXPECT_EQ(fit_pca(samples, {{.variance = 0.1, .at_least = 40}}).basis.count(), 40);
  EXPECT_EQ(fit_pca(samples, {{.count = 3, .at_least = 32}}).basis.count(), 32);
}

}  // namespace
}  // namespace eigenface::test
