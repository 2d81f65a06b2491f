#include "core/recognition/pixels/matcher.h"

#include <gmock/gmock.h>

#include <Eigen/Core>
#include <cmath>

#include "core/base/eigen_view.h"
#include "core/base/random.h"
#include "core/recognition/pixels/fisher.h"
#include "tests/support/property.h"

namespace eigenface {
namespace {

/// The five distances as a textbook writes them.
double plain_distance(Distance distance, std::span<const float> a, std::span<const float> b,
                      std::span<const double> variances) {
  const bool whitened = distance == Distance::Mahalanobis || distance == Distance::WhitenedCosine;
  double squares = 0, blocks = 0, ab = 0, aa = 0, bb = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const double sigma = whitened ? std::sqrt(variances[i]) : 1;
    const double x = a[i] / sigma;
    const double y = b[i] / sigma;
    squares += (x - y) * (x - y);
    blocks += std::abs(x - y);
    ab += x * y;
    aa += x * x;
    bb += y * y;
  }
  if (distance == Distance::Manhattan) return blocks;
  if (distance == Distance::Euclidean || distance == Distance::Mahalanobis)
    return std::sqrt(squares);
  return 1 - ab / std::sqrt(aa * bb);
}

Matrix<float> random_weights(int rows, int columns, Random& random) {
  Matrix<float> weights(rows, columns);
  for (float& weight : weights.values()) weight = static_cast<float>(100 * random.normal());
  return weights;
}

}  // namespace

TEST(Matcher, MeasuresEachDistanceAsTheTextbookDoes) {
  test::check_property([] {
    Random random(*rc::gen::arbitrary<std::uint32_t>());
    const Recipe recipe{.size = {},
                        .drop = *rc::gen::inRange(0, 3),
                        .components = *rc::gen::inRange(1, 8),
                        .distance = choices<Distance>()[random.below(5)].second};
    const Matrix<float> gallery = random_weights(7, 10, random);
    const Matrix<float> probes = random_weights(60, 10, random);
    const std::vector<double> variances{90, 80, 70, 60, 50, 40, 30, 20, 10, 5};
    const auto used = [&](auto all) {
      return std::span(all).subspan(recipe.drop, recipe.components);
    };
    int visited = 0;
    Matcher(recipe, gallery, variances, {})
        .measure(probes, {.threads = 1}, [&](int probe, const MatcherProbe& measured) {
          ++visited;
          for (int face = 0; face < gallery.rows(); ++face) {
            const double expected =
                plain_distance(recipe.distance, used(probes.row(probe)), used(gallery.row(face)),
                               used(std::span(variances)));
            RC_ASSERT(std::abs(measured.distances[face] - expected) < 1e-6 * (1 + expected));
          }
        });
    RC_ASSERT(visited == probes.rows());
  });
}

TEST(Fisher, SolvesTheRegularisedProblem) {
  constexpr int kPeople = 3;
  constexpr int kEach = 4;
  constexpr int kAxes = 6;
  Random random(5);
  const Matrix<double> weights =
      matched_weights(random_weights(kPeople * kEach, kAxes, random), 0, kAxes);
  std::vector<int> people;
  Eigen::MatrixXd within = Eigen::MatrixXd::Zero(kAxes, kAxes);
  Eigen::MatrixXd between = within;
  for (Eigen::Index person = 0; person < kPeople; ++person) {
    people.insert(people.end(), kEach, static_cast<int>(person));
    const Eigen::MatrixXd theirs = view(weights).middleRows(person * kEach, kEach);
    const Eigen::MatrixXd centred = theirs.rowwise() - theirs.colwise().mean();
    const Eigen::MatrixXd offset = theirs.colwise().mean() - view(weights).colwise().mean();
    within += centred.transpose() * centred;
    between += kEach * offset.transpose() * offset;
  }
  within = 0.9 * within + 0.1 * within.trace() / kAxes * Eigen::MatrixXd::Identity(kAxes, kAxes);

  const FisherAxes fisher = fit_fisher(weights, people, {});
  ASSERT_EQ(fisher.separations.size(), kPeople - 1);
  EXPECT_GT(fisher.separations[0], fisher.separations[1]);
  EXPECT_GT(fisher.separations[1], 0);
  for (int i = 0; i < kPeople - 1; ++i) {
    const Eigen::VectorXd axis = view(fisher.axes).row(i).cast<double>();
    EXPECT_TRUE((between * axis).isApprox(fisher.separations[i] * within * axis, 1e-5));
    EXPECT_NEAR(axis.dot(within * axis) / (kPeople * kEach), 1, 1e-5);
  }
}

}  // namespace eigenface
