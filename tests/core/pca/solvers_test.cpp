#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "core/linalg/solvers/krylov.h"
#include "core/linalg/symmetric_eigen.h"
#include "tests/core/pca/samples.h"
#include "tests/support/property.h"

namespace eigenface::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

/// A full matrix with these eigenvalues: the diagonal one, reflected in random mirrors.
Matrix<double> with_spectrum(const std::vector<double>& values, int reflections = 2) {
  const int n = static_cast<int>(values.size());
  Matrix<double> matrix(n, n);
  for (int i = 0; i < n; ++i) matrix(i, i) = values[i];
  Random random(n);
  for (int round = 0; round < reflections; ++round) {
    Matrix<double> vectors(2, n);
    const std::span<double> u = vectors.row(0);
    const std::span<double> w = vectors.row(1);
    for (double& entry : u) entry = random.normal();
    const double tau = 2 / sum_of_products(u, u);
    for (int r = 0; r < n; ++r) w[r] = tau * sum_of_products(matrix.row(r), u);
    const double half = tau * sum_of_products(u, w) / 2;
    for (int r = 0; r < n; ++r) w[r] -= half * u[r];
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < n; ++c) matrix(r, c) -= u[r] * w[c] + w[r] * u[c];
    }
  }
  return matrix;
}

/// ‖Sv - sv‖.
double residual_of(const Matrix<double>& matrix, const Eigenpairs& pairs, int i) {
  double sum = 0;
  for (int r = 0; r < matrix.rows(); ++r) {
    const double image = sum_of_products(matrix.row(r), pairs.vectors.row(i));
    sum += std::pow(image - pairs.values[i] * pairs.vectors(i, r), 2);
  }
  return std::sqrt(sum);
}

/// The worst error of the values, the residuals and the orthonormality; the spectrum's scale is 1.
double dense_error(std::vector<double> spectrum, int reflections) {
  const Matrix<double> matrix = with_spectrum(spectrum, reflections);
  const Eigenpairs pairs = solve_symmetric(matrix, matrix.rows());
  std::ranges::sort(spectrum, std::greater());
  double worst = orthonormality_error(pairs.vectors) / 100;
  for (int i = 0; i < matrix.rows(); ++i) {
    worst = worse(worst, std::abs(pairs.values.at(i) - spectrum[i]));
    worst = worse(worst, residual_of(matrix, pairs, i));
  }
  return worst;
}

TEST(DenseSolver, SolvesAnySpectrumOfRepeatedCloseNegativeAndZeroValues) {
  check_property(
      [] {
        const auto value = rc::gen::element(1.0, 1 - 1e-15, 1 - 1e-13, 1 - 1e-9, 0.5, 1e-3, 1e-8,
                                            1e-14, 0.0, -0.25);
        const auto spectrum = *rc::gen::nonEmpty(rc::gen::container<std::vector<double>>(value));
        RC_ASSERT(dense_error(spectrum, *rc::gen::inRange(0, 3)) < 1e-12);
      },
      60);
}

TEST(DenseSolver, SolvesALargeClusterAcrossStrips) {
  std::vector<double> spectrum(203, 0.5);
  for (int i = 0; i < 40; ++i) spectrum[5 * i] = i / 40.0;
  EXPECT_LT(dense_error(spectrum, 2), 1e-12);
}

TEST(DenseSolver, GivesTheLargestOnlyAtAnyScale) {
  for (const double unit : {1e-200, 1.0, 1e200}) {
    const Eigenpairs pairs = solve_symmetric(with_spectrum({unit, 3 * unit, 2 * unit}), 2);
    EXPECT_THAT(pairs.values, Pointwise(DoubleNear(1e-14 * unit), {3 * unit, 2 * unit}));
    EXPECT_EQ(pairs.vectors.rows(), 2);
  }
  EXPECT_TRUE(solve_symmetric({}, 3).values.empty());
}

constexpr int kKrylovSize = 900;

std::vector<double> falling_spectrum() {
  std::vector<double> spectrum(kKrylovSize);
  for (int i = 0; i < kKrylovSize; ++i) spectrum[i] = 1e6 / std::pow(i + 1, 2);
  return spectrum;
}

std::optional<Eigenpairs> by_krylov(const Matrix<double>& full, int count) {
  SymmetricMatrix matrix(full.rows(), {});
  matrix.for_each_row({}, [&](int r, std::span<double> row) {
    std::copy_n(full.row(r).begin(), row.size(), row.begin());
  });
  const KeepRule keep = [count](std::span<const double> values) {
    return std::min<int>(count, std::ranges::count_if(values, [](double v) { return v > 1e-4; }));
  };
  return solve_krylov(matrix, keep, 0, {});
}

void expect_krylov_finds(const std::vector<double>& spectrum, int asked, int found) {
  const Matrix<double> matrix = with_spectrum(spectrum, 1);
  const std::optional<Eigenpairs> pairs = by_krylov(matrix, asked);
  ASSERT_TRUE(pairs);
  ASSERT_EQ(std::ssize(pairs->values), found);
  EXPECT_LT(relative_error(pairs->values, spectrum), 1e-6);
  EXPECT_LT(orthonormality_error(pairs->vectors), 1e-9);
  for (const int i : {0, found / 2, found - 1}) {
    EXPECT_LT(residual_of(matrix, *pairs, i), 1e-6 * pairs->values[i]);
  }
}

TEST(KrylovSolver, GrowsUntilTheResidualsAreSmall) {
  expect_krylov_finds(falling_spectrum(), 90, 90);
}

TEST(KrylovSolver, StopsAtARankBelowTheCount) {
  std::vector<double> spectrum = falling_spectrum();
  std::fill(spectrum.begin() + 7, spectrum.end(), 0);
  expect_krylov_finds(spectrum, 50, 7);
}

TEST(KrylovSolver, FindsMoreCopiesOfAnEigenvalueThanABlockHolds) {
  std::vector<double> spectrum = falling_spectrum();
  std::fill_n(spectrum.begin() + 2, 20, spectrum[20]);
  expect_krylov_finds(spectrum, 26, 26);
}

TEST(KrylovSolver, CopesWhenEveryEigenvalueIsTheSame) {
  expect_krylov_finds(std::vector<double>(kKrylovSize, 5.0), 60, 60);
}

TEST(KrylovSolver, LeavesMostOfASpectrumToTheDenseSolver) {
  EXPECT_FALSE(by_krylov(with_spectrum(falling_spectrum(), 0), 700));
}

}  // namespace
}  // namespace eigenface::test
