#include <vector>

#include "core/base/files.h"
#include "core/images/codec.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/charts/plot.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {
namespace {

TEST_F(LearnTest, ACellOfTheSmallMatrixIsTheDotProductOfItsFaces) {
  open_faces({4, 5, {23, 28}}, 0);
  open_lesson(4, 4);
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
  EXPECT_EQ(part("faces")->accessibleName(), "person01/03.png and person02/03.png");
}

TEST_F(LearnTest, TheWalkthroughFollowsKAndSharesTheSelection) {
  open_faces({4, 5, {23, 28}}, 0);
  open_lesson(4, 7);
  document().set_components(2);
  EXPECT_NEAR(live("kept"), 100 * variance_share(*document().model()->basis, 2), 0.06);
  click("next");
  EXPECT_GT(live("rmse"), 3);
  document().set_components(19);
  EXPECT_EQ(live("rmse"), 0);
  slide("face", Qt::Key_End);
  EXPECT_EQ(document().selection(), 19);
  document().select(5);
  EXPECT_EQ(part("faces")->accessibleName(), "person02/01.png");
}

TEST_F(LearnTest, TheTrickCountsMemoryAndGivesEqualEigenvalues) {
  open_faces({2, 5, {10, 10}}, 0);
  open_lesson(5);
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

TEST_F(LearnTest, OnlyTheResidualGivesTheDisguiseAway) {
  open_faces({10, 6, {23, 28}});
  open_lesson(6, 2);
  const double match = live("match");
  EXPECT_LT(live("residual"), live("residual_limit"));
  choose(part("kind"), 2);
  EXPECT_NEAR(live("match"), match, 0.03 * match);
  EXPECT_GT(live("residual"), live("residual_limit"));
  EXPECT_EQ(part("faces")->accessibleName(), "Not a face");

  auto* plot = part<ui::Plot>("plot");
  QApplication::processEvents();
  const double far = 2 * live("match_limit");
  drag(plot, plot->to_pixel({far, live("residual_limit")}).toPoint(),
       plot->to_pixel({far, 1.05 * live("residual")}).toPoint());
  EXPECT_GT(live("residual_limit"), live("residual"));
  EXPECT_NE(part("faces")->accessibleName(), "Not a face");
}

TEST_F(LearnTest, ShiftAndLightSpoilTheMatchAndResetMendsIt) {
  open_faces({10, 6, {23, 28}});
  open_lesson(7);
  const double right = live("right");
  slide("shift", Qt::Key_End);
  EXPECT_LT(live("right"), right - 3);
  click("next");
  wait_until_idle();
  EXPECT_EQ(live("right"), right);
  slide("lamp", Qt::Key_End);
  EXPECT_LT(live("right"), right);
  use("reset");
  EXPECT_EQ(live("right"), right);
}

TEST_F(LearnTest, TheFaceMapSearchesTheUsersPhoto) {
  open_faces();
  open_lesson(7, 4);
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
