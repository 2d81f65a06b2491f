#include "core/decomposition/decomposition.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <stop_token>

#include "core/decomposition/kernel_pca.h"
#include "core/linalg/blocks.h"
#include "tests/core/pca/oracle/direct_svd.h"
#include "tests/core/pca/samples.h"
#include "tests/support/errors.h"

namespace eigenface::test {
namespace {

double rmse_by_definition(const ByteMatrix& samples, const Decomposition& parts) {
  const Matrix<float> columns = transposed(parts.components);
  double sum = 0;
  for (int r = 0; r < samples.rows(); ++r) {
    for (int c = 0; c < samples.columns(); ++c) {
      const double mean = parts.mean.empty() ? 0 : parts.mean[c];
      sum +=
          std::pow(mean + sum_of_products(parts.weights.row(r), columns.row(c)) - samples(r, c), 2);
    }
  }
  return std::sqrt(sum / samples.values().size());
}

/// Column c shows amount `c % 3`, and the amounts are often zero.
ByteMatrix three_sources(int rows, int columns) {
  ByteMatrix amounts = noise(rows, 3);
  for (std::uint8_t& amount : amounts.values()) amount = std::max(0, amount - 100);
  ByteMatrix samples(rows, columns);
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) samples(r, c) = amounts(r, c % 3);
  }
  return samples;
}

/// The largest dot product of a direction with one of the components, over its length.
double best_cosine(const Decomposition& parts, std::vector<double> direction) {
  double best = 0;
  for (int k = 0; k < parts.components.rows(); ++k) {
    best = worse(best, sum_of_products(parts.components.row(k), std::span(direction)));
  }
  return best / std::sqrt(sum_of_products(std::span(direction), std::span(direction)));
}

TEST(Decompositions, ReportTheirTrueErrorAndIgnoreTheThreads) {
  for (const DecompositionMethod& method : decomposition_methods()) {
    for (const ByteMatrix& samples : {fading_noise(14, 150), fading_noise(40, 9)}) {
      const Decomposition parts = method.fit(samples, {3}, {});
      ASSERT_EQ(parts.components.rows(), 3) << method.word;
      EXPECT_NEAR(sum_of_products(parts.components.row(2), parts.components.row(2)), 1, 1e-5);
      EXPECT_EQ(parts.weights, method.fit(samples, {3}, {.threads = 1}).weights) << method.word;
      if (!parts.rmse) continue;
      EXPECT_NEAR(*parts.rmse, rmse_by_definition(samples, parts), 1e-3) << method.word;
    }
  }
}

TEST(Decompositions, StopAtTheRankAndWhenCancelled) {
  std::stop_source source;
  source.request_stop();
  for (const DecompositionMethod& method : decomposition_methods()) {
    EXPECT_EQ(method.fit(noise(4, 10), {9}, {}).weights.columns(), method.word == "nmf" ? 4 : 3);
    EXPECT_EQ(method.fit(ByteMatrix(4, 10), {2}, {}).components.rows(), 0) << method.word;
    EXPECT_THROW(method.fit(noise(4, 10), {2}, {source.get_token()}), Cancelled) << method.word;
  }
}

TEST(Nmf, FindsThePartsThatWereAdded) {
  const Decomposition parts = decompose_nmf(three_sources(40, 6), {3});
  EXPECT_LT(*parts.rmse, 0.1);
  EXPECT_GE(std::ranges::min(parts.components.values()), 0);
  EXPECT_GE(std::ranges::min(parts.weights.values()), 0);
  EXPECT_GT(best_cosine(parts, {1, 0, 0, 1, 0, 0}), 0.999);
  EXPECT_GT(best_cosine(parts, {0, 0, 1, 0, 0, 1}), 0.999);
}

TEST(Ica, UnmixesWhatPcaCannot) {
  const ByteMatrix amounts = noise(1500, 2);
  ByteMatrix samples(amounts.rows(), 2);
  for (int r = 0; r < samples.rows(); ++r) {
    samples(r, 0) = (3 * amounts(r, 0) + amounts(r, 1)) / 4;
    samples(r, 1) = (amounts(r, 0) + 3 * amounts(r, 1)) / 4;
  }
  const Decomposition independent = decompose_ica(samples, {2});
  EXPECT_TRUE(independent.converged);
  EXPECT_GT(best_cosine(independent, {3, 1}), 0.999);
  EXPECT_GT(best_cosine(independent, {1, 3}), 0.999);
  EXPECT_LT(best_cosine(decompose_pca(samples, {2}), {3, 1}), 0.95);
}

TEST(KernelPca, PartsTwoRingsAndPlacesNewPoints) {
  Matrix<double> rings(60, 2);
  for (int i = 0; i < rings.rows(); ++i) {
    const double radius = i % 2 == 0 ? 0.3 : 1;
    rings(i, 0) = radius * std::cos(i * std::numbers::pi / 30);
    rings(i, 1) = radius * std::sin(i * std::numbers::pi / 30);
  }
  const KernelPca fit = fit_kernel_pca(rings, 2, 0.35);
  for (int i = 0; i < rings.rows(); ++i) {
    EXPECT_NEAR(kernel_scores(fit, rings.row(i))[1], fit.scores(i, 1), 1e-9);
    EXPECT_EQ(fit.scores(i, 0) * fit.scores(0, 0) > 0, i % 2 == 0);
  }
  EXPECT_GT(kernel_scores(fit, std::vector{0.2, 0.2})[0] * fit.scores(0, 0), 0);
  EXPECT_THAT([&] { fit_kernel_pca(rings, 2, 0); }, refuses(ErrorKind::BadOption, "above zero"));
}

TEST(KernelPca, WithAVeryWideKernelIsPca) {
  constexpr double kWidth = 1e7;
  const ByteMatrix samples = noise(12, 5);
  std::vector<double> expected = direct_svd(as_doubles(samples)).eigenvalues;
  for (double& value : expected) value /= kWidth * kWidth;
  EXPECT_LT(relative_error(fit_kernel_pca(as_doubles(samples), 4, kWidth).eigenvalues, expected),
            1e-7);
  EXPECT_LT(relative_error(decompose_kernel_pca(samples, {4, 0, kWidth}).eigenvalues, expected),
            1e-7);
}

}  // namespace
}  // namespace eigenface::test
