#include "tests/ui/learn/learn_test.h"
#include "tests/ui/learn/oracle.h"
#include "ui/charts/plot.h"
#include "ui/widgets/images.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {
namespace {

TEST_F(LearnTest, PaintHidesPixelsOfAFaceThatWasNotTrainedOn) {
  open_faces({2, 5, {20, 24}}, 0);
  Rows faces = rows_of(document().project().faces);
  const std::vector<double> truth = faces.back();
  faces.pop_back();
  open_step("filling/paint");
  use("half");
  const Image filled = ui::to_grey(shown<ui::PictureView>("Probabilistic PCA")->image());
  double by_mean = 0;
  double by_filling = 0;
  for (int d = 0; d < 480; ++d) {
    double mean = 0;
    for (const auto& face : faces) mean += face[d] / 9;
    if (d % 20 >= 10) by_mean += std::pow(mean - truth[d], 2) / 240;
    by_filling += std::pow(filled.pixels[d] - truth[d], 2) / 240;
  }
  EXPECT_NEAR(live("rival"), std::sqrt(by_mean), 0.051);
  EXPECT_NEAR(live("filled"), std::sqrt(by_filling), 0.3);
  EXPECT_LT(live("filled"), live("rival"));

  use("clear");
  EXPECT_EQ(live("hidden"), 0);
  auto* painted = part<ui::PictureView>("painted");
  drag(painted, painted->from_picture({0.5, 12.5}).toPoint(),
       painted->from_picture({19.5, 12.5}).toPoint());
  EXPECT_EQ(live("known"), 480 - 3 * 20);

  open_step("filling/scattered");
  slide("lost", Qt::Key_End);
  EXPECT_EQ(live("filled"), live("rival"));
}

TEST_F(LearnTest, OnlyANarrowKernelPartsTheRings) {
  open_step("beyond/rings");
  for (const int angle : {0, 45, 90, 135}) {
    slide_to("angle", angle);
    EXPECT_LT(live("sorted"), 80);
  }
  next();
  const std::vector<ui::Series>& rings = shown<ui::Plot>()->chart().series;
  EXPECT_EQ(dot_of(rings[0].y, rings[1].y), 0) << "No bar holds dots of both rings.";
  EXPECT_EQ(live("sorted"), 100);
  slide("width", Qt::Key_End);
  EXPECT_LT(live("sorted"), 80);
}

TEST_F(LearnTest, NoMethodBeatsPcasErrorAndAWideKernelGivesItsPicture) {
  open_faces({3, 4, {10, 12}}, 0);
  const std::vector<double> values = eigenvalues_of(rows_of(document().project().faces));
  const double dropped = std::accumulate(values.begin() + 3, values.end(), 0.0);
  open_step("beyond/nmf");
  slide("count", Qt::Key_Home);
  EXPECT_NEAR(live("pca"), std::sqrt(dropped * 11 / 12 / 120), 0.051);
  EXPECT_GT(live("other"), live("pca"));
  next();
  EXPECT_EQ(live("other"), live("pca"));
  open_step("beyond/kernel-faces");
  EXPECT_NEAR(live("width"), std::sqrt(dropped + values[0] + values[1] + values[2]), 0.51);
  slide("doublings", Qt::Key_End);
  EXPECT_GT(live("overlap"), 0.995);
}

TEST_F(LearnTest, PatchesMindAShiftLessAndTheCrowdWidensTheGap) {
  open_faces({2, 2, {80, 96}}, 0);
  open_step("patches/count");
  const Rows faces = rows_of(document().project().faces);
  std::vector<testing::Matcher<double>> for_either_probe;
  for (const auto& [probe, other] : {std::pair{1, 2}, {3, 0}}) {
    double to_shifted = 0;
    double to_other = 0;
    for (int d = 0; d < 80 * 96; ++d) {
      to_shifted += std::pow(faces[probe][d] - faces[probe][d - std::min(2, d % 80)], 2);
      to_other += std::pow(faces[probe][d] - faces[other][d], 2);
    }
    for_either_probe.push_back(testing::DoubleNear(100 * std::sqrt(to_shifted / to_other), 0.51));
  }
  EXPECT_THAT(live("pixels"), testing::AnyOfArray(for_either_probe));
  EXPECT_LT(live("patches"), live("pixels"));
  next();
  const double gap = live("own") - live("others");
  use("crowd");
  EXPECT_LT(live("own") - live("others"), gap);
}

}  // namespace
}  // namespace eigenface::test
