#include <QTest>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "tests/ui/learn/learn_test.h"
#include "tests/ui/learn/oracle.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/parts/cloud_view.h"
#include "ui/pages/learn/parts/space_view.h"
#include "ui/pages/learn/parts/tables.h"

namespace eigenface::test {
namespace {

TEST_F(LearnTest, DraggingTheHandleTradesVarianceForError) {
  open_step("direction/sum");
  auto* view = part<ui::CloudView>("cloud");
  const double total = live("total");
  const ui::Vector mean = lessons::mean_of(view->cloud());
  drag(view, view->to_pixel(view->handle(1)).toPoint(),
       view->to_pixel({mean.x + 3, mean.y}).toPoint());
  double squares = 0;
  for (const ui::Vector point : view->cloud()) squares += std::pow(point.x - mean.x, 2);
  EXPECT_NEAR(live("variance"), squares / 17, 0.05);
  EXPECT_NEAR(live("variance") + live("error"), total, 0.016);
  slide("angle", Qt::Key_End);
  slide("angle", Qt::Key_Left);
  EXPECT_EQ(live("angle"), 179);
}

TEST_F(GuiTest, APlaneHasOneScaleAtAnySize) {
  ui::CloudView view;
  view.set_scene(view.plain_scene());
  view.show();
  for (const QSize size : {QSize(900, 300), QSize(300, 600), QSize(420, 330)}) {
    view.resize(size);
    QApplication::processEvents();
    const QPointF diagonal = view.to_pixel({1, 1}) - view.to_pixel({});
    EXPECT_NEAR(diagonal.x() / -diagonal.y(), 1, 0.02);
  }
}

TEST_F(LearnTest, TheBestAngleIsThatOfTheQuadraticFormula) {
  open_step("direction/lagrange");
  const lessons::Cloud& cloud = part<ui::CloudView>("cloud")->cloud();
  const lessons::Covariance c = lessons::covariance(cloud);
  EXPECT_EQ(live("gap"), 0);
  slide_to("angle", 70);
  EXPECT_GT(live("gap"), 10);
  use("best");
  EXPECT_EQ(live("gap"), 0);
  EXPECT_NEAR(live("angle"), std::atan2(2 * c.xy, c.xx - c.yy) * 90 / std::numbers::pi, 0.5);
  EXPECT_NEAR(live("variance"), (c.xx + c.yy + std::hypot(c.xx - c.yy, 2 * c.xy)) / 2, 0.0051);
}

TEST_F(LearnTest, PilotsAreAddedMovedAndRemovedByPointerAndKeys) {
  open_step("direction/project");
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

TEST_F(LearnTest, EachRuleOpensBrokenAndItsSwitchMendsIt) {
  open_step("rules/centre");
  EXPECT_GT(live("error"), 3 * live("least"));
  use("centre");
  EXPECT_EQ(live("error"), live("least"));
  click("next");
  EXPECT_NEAR(live("squared"), 1.3 * 1.3, 0.0051);
  slide("length", Qt::Key_End);
  EXPECT_NEAR(live("variance"), 4 * live("first"), 0.03);
  use("unit_length");
  EXPECT_EQ(live("squared"), 1);
  click("next");
  EXPECT_EQ(live("overlap"), 1);
  EXPECT_NEAR(live("variance"), 2 * live("first"), 0.02);
  use("orthogonal");
  EXPECT_EQ(live("error"), 0);
}

TEST_F(LearnTest, AStepOpensWithItsControlsAtTheirStart) {
  open_step("rules/unit-length");
  slide("length", Qt::Key_End);
  use("unit_length");
  EXPECT_FALSE(part("length")->isVisible());
  open_step("rules/centre");
  open_step("rules/unit-length");
  EXPECT_NEAR(live("squared"), 1.3 * 1.3, 0.0051);
}

TEST_F(LearnTest, PcaMixesTwoPeopleWhomFishersDirectionParts) {
  open_step("fisher/widest");
  EXPECT_LT(live("sorted"), 70);
  const double widest = live("variance");
  next();
  EXPECT_EQ(shown<ui::Plot>(), nullptr);
  next();
  EXPECT_EQ(live("sorted"), 100);
  EXPECT_LT(live("variance"), widest / 4);
  next();
  const std::vector<double>& ratios = shown<ui::Plot>()->chart().series.at(0).y;
  EXPECT_EQ(std::ranges::max_element(ratios) - ratios.begin(), live("angle"));
}

TEST_F(LearnTest, ShiftAndAnArrowTurnFishersDirection) {
  open_step("fisher/widest");
  const double angle = live("angle");
  press(lesson()->findChild<ui::PlaneView*>(), Qt::Key_Up, Qt::ShiftModifier);
  EXPECT_GT(live("angle"), angle);
}

TEST_F(LearnTest, AClickAddsAPilotWhereThereIsNoLineToTurn) {
  open_step("covariance/entries");
  auto* view = part<ui::CloudView>("cloud");
  click(view, view->to_pixel({8, 4}).toPoint());
  EXPECT_EQ(view->scene().points.size(), 19U);
}

TEST_F(LearnTest, OneSpeedIsRedundantAndMassWinsUntilStandardised) {
  open_step("units/redundant");
  EXPECT_EQ(live("last"), 0);
  EXPECT_EQ(live("rank"), 4);
  click("next");
  const auto loading = [&](int column) {
    const QString bar = shown<ui::Sketch>()->accessibleDescription().section("; ", column, column);
    return std::stod(bar.section(": ", 1).replace("−", "-").toStdString());
  };
  EXPECT_GT(loading(2), 0.99);
  use("standardise");
  EXPECT_LT(std::abs(loading(2)), 0.6);
  EXPECT_NEAR(loading(0), loading(1), 1e-9);
}

TEST_F(LearnTest, TheGuessedAxisIsDrawnBesideTheAnswer) {
  open_step("direction/best");
  EXPECT_EQ(text_of("step_title"), "Guess first");
  EXPECT_FALSE(part("curves")->isVisible());
  slide_to("angle", 140);
  next();
  const std::vector<ui::Marker>& markers = part<ui::Plot>("curves")->chart().markers;
  EXPECT_EQ(markers.back().value, 140);
  EXPECT_EQ(live("angle"), live("best"));
  EXPECT_NEAR(live("variance"), eigenvalues_of(rows_of(ui::teaching_table("pilots").values))[0],
              0.005);
}

TEST_F(LearnTest, TurningTheCloudChangesTheEntriesButNotTheEigenvalues) {
  const Rows pilots = rows_of(ui::teaching_table("pilots").values);
  open_step("covariance/ellipse");
  EXPECT_NEAR(live("xx"), covariance_of(pilots, 0, 0), 0.0051);
  EXPECT_NEAR(live("xy"), covariance_of(pilots, 0, 1), 0.0051);
  slide("turn", Qt::Key_End);
  EXPECT_NEAR(live("xx"), covariance_of(pilots, 1, 1), 0.0051);
  EXPECT_NEAR(live("xy"), -covariance_of(pilots, 0, 1), 0.0051);
  EXPECT_NEAR(live("first"), eigenvalues_of(pilots)[0], 0.0051);
  EXPECT_NEAR(live("second"), eigenvalues_of(pilots)[1], 0.0051);
}

TEST_F(LearnTest, TheBestViewAxisAndPlaneAreThoseOfTheEigenvalues) {
  const Rows pilots = rows_of(ui::teaching_table("pilots_3d").values);
  const std::vector<double> values = eigenvalues_of(pilots);
  open_step("space/view");
  // Level and from the front, the screen shows the first and the third score.
  auto* view = part<ui::SpaceView>("view");
  view->set_angles({-5, 0});
  press(view, Qt::Key_Left, Qt::ShiftModifier);
  EXPECT_NEAR(live("error"), covariance_of(pilots, 1, 1), 0.0051);
  use("best_view");
  EXPECT_NEAR(live("share"), percent_in(values, 2), 0.05);
  next();
  EXPECT_LT(live("along"), values[1] / 2);
  next();
  EXPECT_NEAR(live("along"), values[1], 0.0051);
  EXPECT_EQ(live("overlap"), 0);
  next();
  EXPECT_NEAR(live("error"), values[2], 0.0051);
  slide("tilt", Qt::Key_End);
  EXPECT_NEAR(live("error"), values[1], 0.0051);
}

}  // namespace
}  // namespace eigenface::test
