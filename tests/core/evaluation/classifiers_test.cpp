#include <gmock/gmock.h>

#include <numeric>
#include <opencv2/core.hpp>

#include "core/base/random.h"
#include "core/recognition/pixels/classifiers/classifier.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "tests/support/errors.h"

namespace eigenface {
namespace {

using Weights = std::vector<float>;

/// A classifier on weights that are given by hand.
class HandMade {
 public:
  HandMade(const std::string& choice, const std::vector<Weights>& faces,
           const std::vector<int>& people, Distance distance = Distance::Euclidean)
      : weights_(stacked(faces)),
        matcher_({.size = {}, .components = weights_.columns(), .distance = distance}, weights_, {},
                 {}),
        classifier(fit_classifier(choice, matcher_, weights_, people)) {}

  std::vector<Support> weigh(const Weights& probe) const {
    std::vector<Support> people;
    matcher_.measure(stacked({probe}), {}, [&](int, const MatcherProbe& measured) {
      people = classifier->weigh(measured);
    });
    return people;
  }
  int choose(const Weights& probe) const { return std::ranges::min(weigh(probe), is_ahead).person; }
  Weights likeness(const Weights& probe, int person) const {
    Weights weights;
    matcher_.measure(stacked({probe}), {}, [&](int, const MatcherProbe& measured) {
      weights = classifier->likeness(measured, person);
    });
    return weights;
  }

 private:
  static Matrix<float> stacked(const std::vector<Weights>& rows) {
    Matrix<float> matrix(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
    for (int r = 0; r < matrix.rows(); ++r) matrix.set_row(r, rows[r]);
    return matrix;
  }

  Matrix<float> weights_;
  Matcher matcher_;

 public:
  const std::unique_ptr<Classifier> classifier;
};

}  // namespace

TEST(Classifiers, AreReadAsWritten) {
  for (const char* word : {"nearest", "vote:1", "vote:12", "mean", "subspace", "svm"})
    EXPECT_EQ(parse_classifier(word).word(), word);
  for (const char* word : {"", "vote", "vote:", "vote:0", "vote:3x", "vote:99999999999", "mean:2"})
    EXPECT_THAT([&] { parse_classifier(word); }, test::refuses(ErrorKind::BadOption, "vote:N"));
}

TEST(Classifiers, TheMajorityOutvotesTheNearestAndATieGoesToIt) {
  const std::vector<Weights> faces{{0}, {3}, {2}, {9}};
  const std::vector<int> people{4, 1, 1, 4};
  EXPECT_EQ(HandMade("nearest", faces, people).choose({0}), 4);
  EXPECT_EQ(HandMade("vote:2", faces, people).choose({0}), 4);
  EXPECT_EQ(HandMade("vote:3", faces, people).choose({0}), 1);
  EXPECT_EQ(HandMade("vote:100", faces, people).choose({0}), 4);
}

TEST(Classifiers, AFaceWithNoNameHasNoSay) {
  for (const ClassifierChoice& choice : usual_classifiers()) {
    const HandMade made(choice.word(), {{0, 0}, {0, 1}, {5, 0}, {9, 9}}, {-1, -1, 0, 1});
    EXPECT_EQ(made.choose({0, 0}), 0) << choice.word();
    EXPECT_EQ(HandMade(choice.word(), {{1, 2}}, {3}).choose({0, 0}), 3) << choice.word();
    EXPECT_THAT(HandMade(choice.word(), {{1, 2}}, {-1}).weigh({0, 0}), testing::IsEmpty());
  }
}

TEST(Classifiers, TheMeanIsOfTheWeightsUnderEveryDistance) {
  const std::vector<Weights> faces{{6, 0}, {0, 8}};
  EXPECT_DOUBLE_EQ(HandMade("mean", faces, {0, 0}).weigh({0, 0})[0].cost, 5);
  EXPECT_DOUBLE_EQ(HandMade("mean", faces, {0, 0}, Distance::Manhattan).weigh({0, 0})[0].cost, 7);
  EXPECT_NEAR(HandMade("mean", faces, {0, 0}, Distance::Cosine).weigh({2, 0})[0].cost, 0.4, 1e-12);
  EXPECT_EQ(HandMade("mean", faces, {0, 0}).likeness({0, 0}, 0), (Weights{3, 4}));
}

TEST(Classifiers, TheSubspaceErrorIsThatOfLeastSquares) {
  Random random(1);
  std::vector<Weights> faces(5, Weights(7));
  for (Weights& face : faces) std::ranges::generate(face, [&] { return 100 * random.normal(); });
  const Weights probe = std::exchange(faces.back(), faces[1]);  // One face is there twice.
  const auto column = [](const auto& values) { return cv::Mat(values, true).reshape(1, 7); };
  cv::Mat edges;
  for (int i = 1; i < 4; ++i) edges.push_back(cv::Mat((column(faces[i]) - column(faces[0])).t()));
  cv::Mat shares;
  cv::solve(edges.t(), column(probe) - column(faces[0]), shares, cv::DECOMP_SVD);
  const cv::Mat rebuilt = column(faces[0]) + edges.t() * shares;

  const HandMade made("subspace", faces, {0, 0, 0, 0, 0});
  EXPECT_NEAR(made.weigh(probe)[0].cost, cv::norm(rebuilt, column(probe)), 1e-2);
  EXPECT_LT(cv::norm(rebuilt, column(made.likeness(probe, 0))), 1e-2);
  EXPECT_TRUE(made.classifier->caveat().empty());
}

TEST(Classifiers, SubspacesThatFillTheSpaceSaySoAndLeaveItToTheNearestImage) {
  const HandMade made("subspace", {{0}, {1}, {7}, {9}}, {0, 0, 1, 1});
  EXPECT_THAT(made.classifier->caveat().text(), testing::HasSubstr("few components"));
  EXPECT_EQ(made.choose({6}), 1);
}

TEST(Classifiers, TheSvmPutsItsPlaneHalfwayBetweenTheClosestFaces) {
  const HandMade made("svm", {{-6, 0}, {-4, 0}, {2, 0}, {3, 0}}, {0, 0, 1, 1});
  for (const float x : {-4.F, -2.F, 0.F, 5.F}) {
    const std::vector<Support> people = made.weigh({x, 1});
    EXPECT_NEAR(people[1].margin.value(), (x + 1) / 3, 1e-2);
    EXPECT_EQ(people[0].margin, -people[1].margin.value());
    EXPECT_EQ(made.choose({x, 1}), x > -1 ? 1 : 0);
  }
}

TEST(Classifiers, TheSvmRefusesTooManyPairs) {
  std::vector<int> people(1001);
  std::iota(people.begin(), people.end(), 0);
  EXPECT_THAT([&] { HandMade("svm", std::vector<Weights>(1001, {1}), people); },
              test::refuses(ErrorKind::TooLarge, "at most 1000"));
}

}  // namespace eigenface
