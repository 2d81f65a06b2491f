#include <vector>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "tests/ui/learn/learn_test.h"
#include "tests/ui/learn/oracle.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/parts/plane_view.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {
namespace {

TEST_F(LearnTest, ACellOfTheSmallMatrixIsTheDotProductOfItsFaces) {
  open_faces({4, 5, {23, 28}}, 0);
  open_step("eigenfaces/small-matrix");
  auto* matrix = part<ui::PictureView>("matrix");
  click(matrix, matrix->from_picture({6.5, 2.5}).toPoint());
  press(matrix, Qt::Key_Right, Qt::ShiftModifier);
  const std::vector<FaceImage>& images = document().project().faces.images;
  const std::vector<double>& mean = document().model()->basis->mean;
  double product = 0;
  for (std::size_t d = 0; d < mean.size(); ++d) {
    product +=
        (images[2].original->pixels[d] - mean[d]) * (images[7].original->pixels[d] - mean[d]);
  }
  EXPECT_NEAR(live("product"), product, 0.51);
  EXPECT_EQ(shown<ui::Sketch>()->accessibleName(), "person01/03.png and person02/03.png");
}

TEST_F(LearnTest, TheWalkthroughFollowsKAndSharesTheSelection) {
  open_faces({4, 5, {23, 28}}, 0);
  open_step("eigenfaces/keep");
  next();
  const std::vector<double> values = eigenvalues_of(rows_of(document().project().faces));
  document().set_components(2);
  EXPECT_NEAR(live("kept"), percent_in(values, 2), 0.06);
  EXPECT_GE(percent_in(values, qRound(live("needed"))), 90);
  EXPECT_LT(percent_in(values, qRound(live("needed")) - 1), 90);
  click("next");
  EXPECT_GT(live("rmse"), 3);
  document().set_components(19);
  EXPECT_EQ(live("rmse"), 0);
  slide("face", Qt::Key_End);
  EXPECT_EQ(document().selection(), 19);
  document().select(5);
  EXPECT_EQ(shown<ui::Sketch>()->accessibleName(), "person02/01.png");
  open_step("eigenfaces/eigenvectors");
  slide_to("component", 3);
  next();
  EXPECT_EQ(live("c"), 3) << "The chosen component lasts into the lift.";
}

TEST_F(LearnTest, AClickedPixelShowsItsRowOfTheCovarianceMatrix) {
  open_faces({3, 4, {10, 12}}, 0);
  open_step("covariance/row");
  auto* mean = part<ui::PictureView>("mean");
  click(mean, mean->from_picture({4.5, 3.5}).toPoint());
  const Rows faces = rows_of(document().project().faces);
  double least = 0;
  for (int d = 0; d < 120; ++d) least = std::min(least, covariance_of(faces, 34, d));
  EXPECT_EQ(live("i"), 35);
  EXPECT_NEAR(live("variance"), covariance_of(faces, 34, 34), 0.51);
  EXPECT_NEAR(live("least"), least, 0.51);
  EXPECT_EQ(live("entries"), 14'400);
}

TEST_F(LearnTest, FacesOfTwoThreeAndAllTheirPixelsAreClouds) {
  open_faces({3, 4, {20, 24}}, 0);
  const Rows faces = rows_of(document().project().faces);
  const auto averaged = [&](int cells, auto cell_of) {
    Rows rows;
    for (const auto& face : faces) {
      auto& row = rows.emplace_back(cells);
      for (int d = 0; d < 480; ++d) row[cell_of(d)] += face[d];
      for (double& sum : row) sum = std::round(sum * cells / 480);
    }
    return rows;
  };
  open_step("pixels/two");
  const Rows halves = averaged(2, [](int d) { return d % 20 / 10; });
  auto* map = part<ui::PlaneView>("map");
  click(map, map->to_pixel({halves[7][0], halves[7][1]}).toPoint());
  EXPECT_EQ(live("x1"), halves[7][0]);
  EXPECT_EQ(live("x2"), halves[7][1]);
  EXPECT_NEAR(live("line"), percent_in(eigenvalues_of(halves), 1), 0.051);
  next();
  EXPECT_NEAR(live("plane"),
              percent_in(eigenvalues_of(averaged(3, [](int d) { return d / 160; })), 2), 0.051);
  next();
  slide("rung", Qt::Key_End);
  EXPECT_EQ(live("D"), 480);
  EXPECT_NEAR(live("plane"), percent_in(eigenvalues_of(faces), 2), 0.051);
  double squares = 0;
  for (const ui::Vector point : map->scene().points) squares += point.y * point.y;
  EXPECT_NEAR(squares / 11 / eigenvalues_of(faces)[1], 1, 1e-4);
}

TEST_F(LearnTest, IterationDeflationAndTheSvdReachTheEigenvalues) {
  open_faces({3, 4, {20, 24}}, 0);
  const std::vector<double> values = eigenvalues_of(rows_of(document().project().faces));
  open_step("iteration/multiply");
  const double opening = live("angle");
  slide("round", Qt::Key_Home);
  EXPECT_GT(live("angle"), 75);
  EXPECT_LT(opening, live("angle") / 2);
  slide("round", Qt::Key_End);
  EXPECT_LT(live("angle"), 1);
  EXPECT_NEAR(live("variance") / values[0], 1, 1e-3);
  EXPECT_NEAR(live("ratio"), values[1] / values[0], 0.0051);
  open_step("iteration/deflation");
  slide("round", Qt::Key_End);
  EXPECT_NEAR(live("variance") / values[1], 1, 1e-3);
  use("deflate");
  EXPECT_GT(live("angle"), 89);
  next();
  slide("component", Qt::Key_End);
  EXPECT_NEAR(live("eigenvalue"), values[10], 0.51);
  EXPECT_NEAR(live("squared"), values[10], 0.51);
}

TEST_F(LearnTest, RecognisingOpensOnAClearProbeWhenTheFirstIsNot) {
  FaceSet faces = generate_faces({5, 4, {23, 28}});
  faces.images[3].original = faces.images[5].original;  // The first probe shows someone else.
  document().reset({faces});
  wait_until_idle();
  open_step("failures/shift");
  slide_to("shift", 0);
  slide("probe", Qt::Key_Home);
  EXPECT_LT(live("before"), live("probes"));
  EXPECT_LT(live("own"), 0.8 * live("others"));
  open_step("recognising/nearest");
  EXPECT_FALSE(shown<ui::Sketch>()->accessibleName().contains("person01"));
}

TEST_F(LearnTest, TheTrickCountsMemoryAndGivesEqualEigenvalues) {
  open_faces({2, 5, {10, 10}}, 0);
  open_step("trick/sizes");
  EXPECT_EQ(lesson()->values()["large"], "80.0 kB");
  EXPECT_EQ(live("ratio"), 100);
  slide("multiple", Qt::Key_Right);
  EXPECT_EQ(live("ratio"), 25);
  click("next");
  wait_until_idle();
  EXPECT_NEAR(live("by_small"), document().model()->basis->eigenvalues[0], 0.1);
  slide("component", Qt::Key_End);
  EXPECT_NEAR(live("by_small"), live("by_large"), 0.0011);
}

TEST_F(LearnTest, TheFourCasesGetTheirVerdictsAndOnlyTheResidualGivesTheDisguiseAway) {
  open_faces({10, 6, {23, 28}});
  open_step("recognising/cases");
  const auto verdicts = [this] {
    return shown<ui::Sketch>()->accessibleDescription().split("; ").mid(4);
  };
  EXPECT_THAT(verdicts(), testing::ElementsAre("Known", "Unknown", "Not a face", "Not a face"));
  auto* plot = part<ui::Plot>("plot");
  const ui::Series ringed = plot->chart().series.back();
  EXPECT_NEAR(ringed.x[2], ringed.x[0], 0.03 * ringed.x[0]);

  QApplication::processEvents();
  const double far = 2 * live("match_limit");
  drag(plot, plot->to_pixel({far, live("residual_limit")}).toPoint(),
       plot->to_pixel({far, 1.05 * ringed.y[2]}).toPoint());
  EXPECT_EQ(verdicts()[2], "Known");
}

TEST_F(LearnTest, TheProgramRefusesTheWallThatTheResidualLimitLetsThrough) {
  open_faces({10, 6, {23, 28}});
  open_step("recognising/wall");
  EXPECT_LT(live("wall"), live("limit"));
  const Recognition wall = document().recognizer()->recognize_prepared(Image({23, 28}, 120));
  EXPECT_EQ(wall.verdict, Verdict::NotAFace);
  EXPECT_THAT(wall.explanation.text(), testing::HasSubstr("blank"));
}

TEST_F(LearnTest, AFailureEndsWithItsDisturbanceAndResetBringsItBack) {
  open_faces({10, 6, {23, 28}});
  for (const auto& [step, slider] :
       {std::pair{"failures/shift", "shift"}, {"failures/light", "lamp"}}) {
    open_step(step);
    const double spoilt = live("after");
    EXPECT_LT(spoilt, live("before"));
    slide_to(slider, 0);
    EXPECT_EQ(live("after"), live("before"));
    use("reset");
    EXPECT_EQ(live("after"), spoilt);
  }
}

TEST_F(LearnTest, TheFaceMapSearchesTheUsersPhoto) {
  open_faces();
  open_step("failures/map");
  EXPECT_EQ(live("here"), live("best"));
  auto* map = part<ui::PictureView>("map");
  click(map, map->from_picture({1, 1}).toPoint());
  EXPECT_GT(live("here"), live("best"));
  write_file(scratch.path() / "square.png",
             encode_png(*generate_faces({1, 1, {60, 60}}).images[0].original));
  answer_file(file("square.png"));
  use("open_photo");
  // At 35% of its height a window is 28 pixels, so the photo is 80 square.
  EXPECT_EQ(live("windows"), (80 - 23 + 1) * (80 - 28 + 1));
}

}  // namespace
}  // namespace eigenface::test
