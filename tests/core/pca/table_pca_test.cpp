#include "core/decomposition/pca/table_pca.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/core/pca/oracle/direct_svd.h"
#include "tests/core/pca/samples.h"
#include "tests/support/errors.h"
#include "tests/support/property.h"

namespace eigenface::test {
namespace {

TEST(TablePca, AnyTableEqualsADirectSvdAndIsRebuiltFromItsScores) {
  check_property([] {
    const int rows = *rc::gen::inRange(2, 30);
    const int columns = *rc::gen::inRange(1, 12);
    const bool standardize = *rc::gen::arbitrary<bool>();
    const Matrix<double> table = noise<double>(rows, columns);
    TablePca pca = fit_table_pca(table, standardize);
    RC_ASSERT(orthonormality_error(pca.loadings) < 1e-9);
    double rebuilt = 0;
    for (int i = 0; i < columns; ++i) rebuilt += pca.scores(1, i) * pca.loadings(i, 0);
    rebuilt = pca.mean[0] + rebuilt * (standardize ? pca.scale[0] : 1);
    RC_ASSERT(std::abs(rebuilt - table(1, 0)) < 1e-6);

    RC_ASSERT(std::ssize(pca.eigenvalues) == columns);
    std::erase(pca.eigenvalues, 0.0);
    RC_ASSERT(std::ssize(pca.eigenvalues) == std::min(rows - 1, columns));
    RC_ASSERT(relative_error(pca.eigenvalues, direct_svd(table, standardize).eigenvalues) < 1e-9);
  });
}

TEST(TablePca, ARedundantOrConstantColumnGivesAnEigenvalueOfExactlyZero) {
  Matrix<double> table = noise<double>(50, 4);
  for (int r = 0; r < 50; ++r) {
    table(r, 0) += 1e6;
    table(r, 1) = 1.609344 * table(r, 0);
    table(r, 2) = 0.1;
  }
  for (const bool standardize : {false, true}) {
    EXPECT_THAT(fit_table_pca(table, standardize).eigenvalues,
                testing::ElementsAre(testing::Gt(0.1), testing::Gt(0.1), 0, 0));
  }
}

TEST(TablePca, ColumnsInVeryDifferentUnitsKeepTheirSmallEigenvalues) {
  Matrix<double> table = noise<double>(40, 3);
  for (int r = 0; r < 40; ++r) {
    table(r, 0) *= 1e-4;
    table(r, 1) *= 1e6;
  }
  const TablePca pca = fit_table_pca(table, false);
  EXPECT_LT(relative_error(pca.eigenvalues, direct_svd(table).eigenvalues), 1e-6);
  EXPECT_NEAR(pca.loadings(2, 0), 1, 1e-6);
}

TEST(TablePca, RefusesOneRowAndOverflow) {
  EXPECT_THAT([] { fit_table_pca(noise<double>(1, 3), false); },
              refuses(ErrorKind::TooFewImages, "two rows"));
  Matrix<double> table(2, 1);
  table(0, 0) = 1e200;
  EXPECT_THAT([&] { fit_table_pca(table, true); }, refuses(ErrorKind::TooLarge, "so large"));
}

}  // namespace
}  // namespace eigenface::test
