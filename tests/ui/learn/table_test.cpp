#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>

#include "core/base/files.h"
#include "tests/ui/learn/learn_test.h"
#include "ui/charts/plot.h"
#include "ui/pages/learn/parts/plane_view.h"

namespace eigenface::test {
namespace {

/// `a` and `b` have variances of 6 and 2/3, and no covariance. `batch` adds 4/3.
constexpr auto kOwnTable =
    "kind,a,b,batch\n<b>x</b>,3,0,1\nq,-3,0,1\nq,0,1,-1\nq,0,-1,-1\nq,,7,1\n";

class OwnTableInWindow : public LearnInWindow {
 protected:
  OwnTableInWindow() {
    scratch.write("mine.csv", kOwnTable);
    show_page("start");
    answer_file(file("mine.csv"));
    trigger("open_table_of_numbers");
    wait_until_idle();
  }
};

class OwnTable : public LearnTest {
 protected:
  OwnTable() {
    scratch.write("mine.csv", kOwnTable);
    page()->open_table(file("mine.csv"));
    wait_until_idle();
  }

  void toggle_column(int row) {
    part<QListWidget>("columns")->setCurrentRow(row);
    press(part("columns"), Qt::Key_Space);
    wait_until_idle();
  }
};

TEST_F(OwnTable, TheScreePlotAndBiplotFollowTheChosenColumns) {
  EXPECT_EQ(live("rows"), 4);
  EXPECT_EQ(live("incomplete"), 1);
  EXPECT_EQ(live("share"), 75);
  toggle_column(2);
  EXPECT_THAT(part<ui::Plot>("scree")->chart().series.at(0).y,
              testing::Pointwise(testing::DoubleNear(1e-9), {0.9, 0.1}));
  const ui::Scene& biplot = part<ui::PlaneView>("biplot")->scene();
  EXPECT_NEAR(biplot.points.at(0).x, 3, 1e-9);
  for (const ui::Arrow& arrow : biplot.arrows) {
    EXPECT_NEAR(arrow.name == "a" ? arrow.vector.y : arrow.vector.x, 0, 1e-9);
  }
  EXPECT_EQ(biplot.arrows.size(), 2U);
  use("standardise");
  EXPECT_EQ(live("share"), 50);
  // Without the column that has the gap, its row comes back; and the last column stays.
  toggle_column(0);
  toggle_column(1);
  EXPECT_EQ(live("rows"), 5);
  EXPECT_EQ(live("columns"), 1);
}

TEST_F(OwnTableInWindow, AColumnOfNumbersCanBeTheLabelInEitherLanguage) {
  choose(part("label"), part<QComboBox>("label")->findData("batch"));
  wait_until_idle();
  switch_language("zh_CN");
  wait_until_idle();
  EXPECT_EQ(live("share"), 90);
  EXPECT_THAT(part<ui::PlaneView>("biplot")->scene().kinds, testing::ElementsAre(0, 0, 1, 1));
}

TEST_F(OwnTableInWindow, IsKeptWhenTheNextIsBadAndItsSheetsAreSaved) {
  scratch.write("words.csv", "a,b\nx,y\n");
  drop(window.get(), {file("words.csv")});
  wait_until_idle();
  EXPECT_THAT(notice(), testing::HasSubstr("words.csv"));
  open_step("table/numbers");
  part<QTabWidget>("sheets")->setCurrentIndex(0);
  answer_file(file("saved.csv"));
  use("save_sheet");
  EXPECT_THAT(read_file(scratch.path() / "saved.csv"), testing::HasSubstr("PC1,6"));
}

}  // namespace
}  // namespace eigenface::test
