#include <QTest>
#include <cmath>
#include <numbers>

#include "core/base/files.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/parts/bar_list.h"
#include "ui/pages/learn/parts/cloud_view.h"

namespace eigenface::test {
namespace {

TEST_F(LearnTest, DraggingTheHandleTradesVarianceForError) {
  open_lesson(1, 2);
  auto* view = part<ui::CloudView>("cloud");
  const double total = live("total");
  const Point mean = lessons::mean_of(view->cloud());
  drag(view, view->handle().toPoint(), view->to_pixel({mean.x + 3, mean.y}).toPoint());
  double squares = 0;
  for (const Point point : view->cloud()) squares += std::pow(point.x - mean.x, 2);
  EXPECT_NEAR(live("variance"), squares / 17, 0.05);
  EXPECT_NEAR(live("variance") + live("error"), total, 0.016);
  slide("angle", Qt::Key_End);
  slide("angle", Qt::Key_Left);
  EXPECT_EQ(live("angle"), 179);
}

TEST_F(LearnTest, TheBestAngleIsThatOfTheQuadraticFormula) {
  open_lesson(1, 4);
  const lessons::Cloud& cloud = part<ui::CloudView>("cloud")->cloud();
  const lessons::Covariance c = lessons::covariance_about(cloud, lessons::mean_of(cloud));
  EXPECT_GT(live("gap"), 10);
  use("best");
  EXPECT_EQ(live("gap"), 0);
  EXPECT_NEAR(live("angle"), std::atan2(2 * c.xy, c.xx - c.yy) * 90 / std::numbers::pi, 0.5);
  EXPECT_NEAR(live("variance"), (c.xx + c.yy + std::hypot(c.xx - c.yy, 2 * c.xy)) / 2, 0.005);
}

TEST_F(LearnTest, PilotsAreAddedMovedAndRemovedByPointerAndKeys) {
  open_lesson(1);
  auto* view = part<ui::CloudView>("cloud");
  const double total = live("total");
  click(view, view->to_pixel({8, 4}).toPoint());
  ASSERT_EQ(view->cloud().size(), 19U);
  EXPECT_GT(live("total"), total);
  drag(view, view->to_pixel({8, 4}).toPoint(), view->to_pixel({1, 9}).toPoint());
  EXPECT_NEAR(view->cloud().back().y, 9, 0.05);
  press(view, Qt::Key_Up, Qt::ShiftModifier);
  EXPECT_GT(view->cloud().back().y, 9.08);
  QTest::mouseDClick(view, Qt::LeftButton, {}, view->to_pixel(view->cloud().back()).toPoint());
  EXPECT_EQ(live("total"), total);
  for (int i = 0; i < 30; ++i) press(view, Qt::Key_Delete);
  EXPECT_EQ(view->cloud().size(), 3U);
  use("reset");
  EXPECT_EQ(live("total"), total);
}

TEST_F(LearnTest, EachRuleBreaksAsTheTextSays) {
  open_lesson(2);
  EXPECT_EQ(live("error"), live("least"));
  use("centre");
  EXPECT_GT(live("error"), 3 * live("least"));
  click("next");
  use("unit_length");
  slide("length", Qt::Key_End);
  EXPECT_NEAR(live("variance"), 4 * live("first"), 0.03);
  click("next");
  EXPECT_EQ(live("error"), 0);
  use("orthogonal");
  EXPECT_EQ(live("overlap"), 1);
  EXPECT_NEAR(live("variance"), 2 * live("first"), 0.02);
}

TEST_F(LearnTest, OneSpeedIsRedundantAndMassWinsUntilStandardised) {
  open_lesson(3);
  EXPECT_EQ(live("last"), 0);
  EXPECT_EQ(live("rank"), 4);
  click("next");
  const auto loading = [&](int column) {
    return dynamic_cast<ui::BarList&>(*part("loadings")).bars().at(column).value;
  };
  EXPECT_GT(loading(2), 0.99);
  use("standardise");
  EXPECT_LT(std::abs(loading(2)), 0.6);
  EXPECT_NEAR(loading(0), loading(1), 1e-9);
}

TEST_F(LearnTest, OpensTheUsersTableAndKeepsItWhenTheNextIsBad) {
  // Variances of 6 and 2/3, so the first component holds 90%.
  write_file(scratch.path() / "mine.csv", "kind,a,b\n<b>x</b>,3,0\nq,-3,0\nq,0,1\nq,0,-1\nq,,7\n");
  write_file(scratch.path() / "words.csv", "a,b\nx,y\n");
  open_lesson(3, 4);
  answer_file(file("mine.csv"));
  use("open_table");
  EXPECT_EQ(live("rows"), 4);
  EXPECT_EQ(live("incomplete"), 1);
  EXPECT_EQ(live("share"), 90);
  EXPECT_EQ(part<ui::Plot>("scatter")->chart().series.at(0).name, "<b>x</b>");
  use("standardise");
  EXPECT_EQ(live("share"), 50);
  answer_file(file("saved.csv"));
  use("save_sheet");
  EXPECT_THAT(read_file(scratch.path() / "saved.csv"), testing::HasSubstr("q,0,1"));

  drop(window.get(), {file("words.csv")});
  wait_until_idle();
  EXPECT_THAT(notice(), testing::HasSubstr("words.csv"));
  EXPECT_EQ(live("rows"), 4);
}

}  // namespace
}  // namespace eigenface::test
