#include <gmock/gmock.h>

#include <map>
#include <stop_token>
#include <string>

#include "core/decomposition/pca/centring.h"
#include "core/decomposition/pca/matrix_free.h"
#include "core/decomposition/pca/pca.h"
#include "tests/core/pca/samples.h"

namespace eigenface::test {
namespace {

/// Just too large for the dense solver to be the first choice.
ByteMatrix large_set() { return fading_noise(1010, 1030); }

TEST(LargeFit, TheBlockSolverAgreesWithTheDenseSolverOnTheOtherSide) {
  const ByteMatrix narrow = fading_noise(1010, 150);
  ByteMatrix padded(1010, 1030);
  for (int r = 0; r < 1010; ++r) std::ranges::copy(narrow.row(r), padded.row(r).begin());
  const Basis dense = fit_pca(narrow, {{.variance = 0.9}}).basis;
  const Basis block = fit_pca(padded, {{.variance = 0.9}}).basis;
  ASSERT_EQ(block.count(), dense.count());
  EXPECT_LT(relative_error(block.eigenvalues, dense.eigenvalues), 1e-6);
  EXPECT_LT(orthonormality_error(block.components), 1e-5);
  for (int i = 0; i < dense.count(); ++i) {
    EXPECT_NEAR(sum_of_products(dense.components.row(i), block.components.row(i)), 1, 1e-5);
  }
}

TEST(LargeFit, TheResultDoesNotDependOnTheThreads) {
  for (const auto& [samples, count] : {std::pair(large_set(), 20), {fading_noise(300, 200), 150}}) {
    const PcaFit alone = fit_pca(samples, keeping(count), {.threads = 1});
    const PcaFit together = fit_pca(samples, keeping(count));
    EXPECT_TRUE(alone.basis == together.basis);
    EXPECT_TRUE(alone.training == together.training);
  }
}

std::optional<PcaFit> without_matrix(const ByteMatrix& samples, const PcaOptions& options,
                                     const Job& job = {}) {
  return fit_without_matrix(samples, measure_samples(samples, options.standardize, job),
                            options.components, 500, job);
}

TEST(LargeFit, WithoutAMatrixItIsTheSameOnAnyThreads) {
  const ByteMatrix samples = fading_noise(130, 600);
  for (const PcaOptions& options : {keeping(12), keeping(5, true), PcaOptions{{.variance = 0.8}}}) {
    const PcaFit expected = fit_pca(samples, options);
    const PcaFit fit = without_matrix(samples, options).value();
    ASSERT_EQ(fit.basis.count(), expected.basis.count());
    EXPECT_LT(relative_error(fit.basis.eigenvalues, expected.basis.eigenvalues), 2e-7);
    EXPECT_NEAR(fit.basis.total_variance, expected.basis.total_variance, 1e-6);
    EXPECT_LT(orthonormality_error(fit.basis.components), 1e-6);
    EXPECT_THAT(fit.training.weights.values(),
                testing::Pointwise(testing::FloatNear(0.01),
                                   std::vector(expected.training.weights.values().begin(),
                                               expected.training.weights.values().end())));
    EXPECT_TRUE(without_matrix(samples, options, {.threads = 1})->basis == fit.basis);
  }
}

/// Faint noise, and every other sample brighter by `step`.
ByteMatrix with_a_strong_component(int step) {
  ByteMatrix samples = fading_noise(600, 1100);
  for (int r = 0; r < samples.rows(); ++r) {
    for (std::uint8_t& byte : samples.row(r)) byte = byte / 4 + r % 2 * step;
  }
  return samples;
}

TEST(LargeFit, WithoutAMatrixFaintComponentsAreExactBesideAStrongOne) {
  const ByteMatrix samples = with_a_strong_component(55);
  const std::vector<double> expected = fit_pca(samples, keeping(4)).basis.eigenvalues;
  ASSERT_LT(expected.back(), 5e-4 * expected.front());
  const PcaFit fit = without_matrix(samples, keeping(4)).value();
  EXPECT_LT(relative_error(fit.basis.eigenvalues, expected), 1e-6);
}

TEST(LargeFit, WithoutAMatrixItDeclinesComponentsTooFaintToBeExact) {
  const ByteMatrix samples = with_a_strong_component(190);
  const std::vector<double> expected = fit_pca(samples, keeping(4)).basis.eigenvalues;
  ASSERT_GT(expected.back(), 2e-5 * expected.front());
  EXPECT_FALSE(without_matrix(samples, keeping(4)));
}

TEST(LargeFit, WithoutAMatrixItDeclinesRatherThanKeepRoundingAsComponents) {
  EXPECT_FALSE(without_matrix(noise(6, 600), keeping(20)));
  EXPECT_FALSE(without_matrix(ByteMatrix(6, 600), keeping(20)));
  EXPECT_FALSE(without_matrix(noise(6, 600), keeping(300)));
}

TEST(LargeFit, ProgressRisesInEachStage) {
  std::map<std::string, double> reached;
  Job job{.threads = 1};
  job.progress = [&](const Message& stage, double fraction) {
    EXPECT_GE(fraction, reached[stage.text()]);
    EXPECT_LE(fraction, 1);
    reached[stage.text()] = fraction;
  };
  fit_pca(large_set(), keeping(10), job);
  EXPECT_THAT(reached, testing::SizeIs(3));
  EXPECT_GT(reached["Finding the eigenvectors"], 0.5);
}

TEST(LargeFit, CancellingAtAnyReportEndsTheFitThere) {
  const ByteMatrix samples = noise(100, 700);
  int total = 0;
  fit_pca(samples, {}, {.progress = [&](const Message&, double) { ++total; }, .threads = 1});
  ASSERT_GT(total, 3);
  for (int last = 1; last <= total; ++last) {
    std::stop_source source;
    int reports = 0;
    const auto watch = [&](const Message&, double) {
      if (++reports == last) source.request_stop();
    };
    EXPECT_THROW(fit_pca(samples, {}, {source.get_token(), watch, 1}), Cancelled);
    EXPECT_EQ(reports, last);
  }
}

}  // namespace
}  // namespace eigenface::test
