#include <QLineEdit>
#include <QTabBar>
#include <QTreeWidget>

#include "core/base/files.h"
#include "core/evaluation/grid.h"
#include "core/evaluation/scores.h"
#include "tests/ui/evaluate/evaluate_test.h"
#include "ui/document/text.h"

namespace eigenface::test {
namespace {

class EvaluateTables : public EvaluatePage {
 protected:
  void show_tab(int index) {
    auto* tabs = find("evaluation_tabs")->findChild<QTabBar*>();
    click(tabs, tabs->tabRect(index).center());
    wait_until_idle();
  }
  QString cell(const QString& table, int row, int column) const {
    return find<QTreeWidget>(table)->topLevelItem(row)->text(column);
  }
  int rows(const QString& table) const { return find<QTreeWidget>(table)->topLevelItemCount(); }
};

TEST_F(EvaluateTables, ShowEachPersonAndEachFold) {
  choose_protocol(Protocol::Kind::KFold);
  enter("protocol_n", "3");
  show_tab(2);
  const Evaluation wanted = expected({Protocol::Kind::KFold, 3});
  ASSERT_EQ(rows("people_scores"), 2 + 6);
  EXPECT_EQ(cell("people_scores", 0, 3), ui::percent(score_people(wanted).macro.f1));
  ASSERT_EQ(rows("fold_scores"), 2 + 3);
  EXPECT_EQ(cell("fold_scores", 1, 3), ui::percent(wanted.over_folds.deviation));
  EXPECT_EQ(cell("fold_scores", 4, 3), ui::percent(wanted.folds[2].accuracy()));

  show_tab(1);
  answer_file(file("square.csv"));
  click("save_square");
  EXPECT_EQ(read_file(scratch / "square.csv"), to_csv(square_confusion_sheet(wanted)));
}

TEST_F(EvaluateTables, TheGridRunsAndOutlivesAChangeOfKOrLanguage) {
  show_tab(3);
  enter("grid_components", "2 or 3");
  EXPECT_THAT(text_of("grid_status"), testing::HasSubstr("not a list"));
  find<QAction>("grid_svm")->trigger();
  enter("grid_components", "6, 2");
  const Grid wanted =
      evaluate_grid(document().project().faces, {}, {},
                    {{2, 6}, {"nearest", "vote:3", "mean", "subspace"}}, *document().finder());
  ASSERT_EQ(chart("grid_plot").series.size(), 4U);
  EXPECT_EQ(chart("grid_plot").series[2].name, "Nearest mean");
  EXPECT_EQ(chart("grid_plot").series[2].y,
            (std::vector{wanted.cells[4].accuracy(), wanted.cells[5].accuracy()}));

  press(find("k_slider"), Qt::Key_Home);
  wait_until_idle();
  switch_language("zh_CN");
  EXPECT_EQ(rows("grid_table"), 4);
  EXPECT_EQ(find<QTreeWidget>("grid_table")->topLevelItem(2)->text(1),
            ui::percent(wanted.cells[5].accuracy()));
  EXPECT_EQ(find<QLineEdit>("grid_components")->text(), "6, 2");
  choose_protocol(Protocol::Kind::First);
  EXPECT_EQ(rows("grid_table"), 0);
}

TEST_F(EvaluateTables, NamedImagesAndValidation) {
  choose_protocol(Protocol::Kind::Images);
  enter("protocol_images", "2;4");
  EXPECT_THAT(notes(), testing::HasSubstr("not a list"));
  enter("protocol_images", "2,4,6");
  Protocol protocol = parse_protocol("images:2,4,6");
  EXPECT_EQ(chart("rank_plot").series.at(0).y, expected(protocol).cmc);

  click(find("validates"), {8, find("validates")->height() / 2});
  wait_until_idle();
  protocol.validation = 1;
  EXPECT_THAT(
      text_of("tally"),
      testing::HasSubstr("chose k = " + std::to_string(expected(protocol).recipe.components)));
  EXPECT_EQ(chart("accuracy_plot").series.back().name, "Validation");
}

TEST_F(EvaluateTables, ASourceWithATestPartIsScoredOnIt) {
  FaceSet faces = hold_out_last(generate_faces({3, 5, {23, 28}}), 1);
  faces.generated = false;
  open(faces);
  EXPECT_THAT(text_of("tally"), testing::HasSubstr(" of 3 "));
}

}  // namespace
}  // namespace eigenface::test
