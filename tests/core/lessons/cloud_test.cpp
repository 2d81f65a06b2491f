#include "core/lessons/cloud.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "core/lessons/two_groups.h"
#include "tests/support/property.h"

namespace eigenface::lessons {
namespace {

/// A cross about (5, 7) with arms of 3 at 30 degrees and of 1 across: eigenvalues 6 and 2/3.
Cloud cross() {
  const double c = std::sqrt(3.0) / 2;
  return {{5 + 3 * c, 8.5}, {5 - 3 * c, 5.5}, {4.5, 7 + c}, {5.5, 7 - c}};
}

TEST(Cloud, FindsTheArmsOfACross) {
  const Covariance c = covariance_about(cross(), mean_of(cross()));
  EXPECT_NEAR(angle_of(c.first), 30, 1e-9);
  EXPECT_NEAR(angle_of(c.second), 120, 1e-9);
  EXPECT_NEAR(c.first_value, 6, 1e-12);
  EXPECT_NEAR(c.second_value, 2.0 / 3, 1e-12);
  EXPECT_NEAR(c.times(c.first).y, 6 * 0.5, 1e-12);
}

TEST(Cloud, VarianceFollowsTheSquaredCosine) {
  EXPECT_NEAR(cast_shadow(cross(), 30).error, 2.0 / 3, 1e-12);
  EXPECT_NEAR(cast_shadow(cross(), 90).variance, 6 * 0.25 + 2.0 / 3 * 0.75, 1e-12);
}

TEST(Cloud, VarianceAndErrorAddUpToTheTraceAndNeverBeatTheEigenvalue) {
  test::check_property([] {
    Cloud cloud(*rc::gen::inRange(2, 20));
    for (Vector& p : cloud) p = {1.0 * *rc::gen::inRange(-9, 9), 1.0 * *rc::gen::inRange(-9, 9)};
    const Shadow shadow = cast_shadow(cloud, *rc::gen::inRange(0, 360));
    const Covariance c = covariance_about(cloud, mean_of(cloud));
    RC_ASSERT(std::abs(shadow.variance + shadow.error - c.xx - c.yy) < 1e-9);
    RC_ASSERT(shadow.variance < c.first_value + 1e-9);
  });
}

TEST(Cloud, BreakingARuleCostsWhatTheAlgebraSays) {
  const Vector w = unit_vector(30);
  const Shadow doubled = cast_shadow(cross(), {5, 7}, {2 * w});
  EXPECT_NEAR(doubled.variance, 4 * 6, 1e-9);
  EXPECT_NEAR(doubled.error, 9 * 6 + 2.0 / 3, 1e-9);
  EXPECT_NEAR(cast_shadow(cross(), {5, 7}, {w, w}).variance, 12, 1e-9);
  EXPECT_NEAR(cast_shadow(cross(), {5, 7}, {w, unit_vector(120)}).error, 0, 1e-9);
  EXPECT_NEAR(angle_of(covariance_about(cross(), {}).first), angle_of({5, 7}), 2);
}

TEST(TwoGroups, ScatterSplitsTheVariance) {
  const Scatter scatter = scatter_of(std::array{0.0, 2.0, 10.0, 12.0});
  EXPECT_DOUBLE_EQ(scatter.between, 100.0 / 3);
  EXPECT_DOUBLE_EQ(scatter.within, 4.0 / 3);
}

TEST(TwoGroups, NoAngleBeatsFishers) {
  test::check_property([] {
    TwoGroups points = two_people();
    const auto noise = [] { return *rc::gen::inRange(-30, 30) / 10.0; };
    for (Vector& point : points) point = point + Vector{noise(), noise()};
    const auto ratio = [&](double degrees) {
      const Scatter scatter = scatter_of(weights_along(points, degrees));
      return scatter.between / scatter.within;
    };
    const double best = fisher_angle(points);
    for (const double turn : {-0.01, 0.01, 1.0 * *rc::gen::inRange(1, 180)})
      RC_ASSERT(ratio(best + turn) <= ratio(best));
  });
}

}  // namespace
}  // namespace eigenface::lessons
