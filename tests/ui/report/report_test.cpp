#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextEdit>

#include "core/base/files.h"
#include "core/project/project_file.h"
#include "tests/ui/support/gui_test.h"
#include "ui/report/table_text.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

class ReportTab : public WindowTest {
 protected:
  /// The report starts with the eigenfaces, and then some text.
  ReportTab() {
    open_faces();
    show_page("figures");
    click("add_to_report");
    find<QTabWidget>("figure_tabs")->setCurrentIndex(1);
    click("add_text");
    type(find("report_text"), "<b>Mine</b> & %1");
    wait_until_idle();
  }
  const Report& report() const { return document().edited().report; }
};

TEST_F(ReportTab, IsEditedSavedAndExportedWithItsTextAsText) {
  type(find("report_title"), "<i>Sheet 1");
  type(find("report_author"), "Ann");
  click("part_up");
  EXPECT_EQ(find<QListWidget>("report_parts")->item(0)->text(), "Text: <b>Mine</b> & %1");
  EXPECT_TRUE(window->storage().has_unsaved_work());
  window->storage().save(file("work.eflab"), ui::Storage::IfChanged::Refuse);
  wait_until_idle();
  const Report saved = open_project(scratch / "work.eflab").project.report;
  ASSERT_EQ(saved.items.size(), 2U);
  EXPECT_EQ(saved.title + saved.author + saved.items[0].text, "<i>Sheet 1Ann<b>Mine</b> & %1");
  EXPECT_EQ(*saved.items[1].png, *report().items[1].png);

  for (const char* name : {"r.html", "r.pdf"}) {
    answer_file(file(name));
    click("export_report");
    wait_until_idle();
  }
  EXPECT_THAT(read_file(scratch / "r.pdf"), testing::StartsWith("%PDF"));
  const std::string html = read_file(scratch / "r.html");
  EXPECT_THAT(html, HasSubstr("<h1>&lt;i&gt;Sheet 1</h1>"));
  EXPECT_LT(html.find("&lt;b&gt;Mine&lt;/b&gt; &amp; %1"), html.find("<img"));
}

TEST_F(ReportTab, TypingIsOneStepAndARemovalCanBeUndone) {
  const Report before = report();
  click("remove_part");
  EXPECT_EQ(report().items.size(), 1U);
  click("undo_removal");
  EXPECT_TRUE(report() == before);
  document().history().undo();
  EXPECT_EQ(report().items.at(1).text, "");
}

TEST_F(ReportTab, ATableStaysWhereItWasScrolledToWhileItsCaptionIsTyped) {
  Project project = document().edited();
  project.report.items.push_back(
      {.kind = ReportItem::Kind::Table, .rows = {60, std::vector<std::string>{"Ann", "95%"}}});
  document().amend("Add a table", project);
  QScrollBar* bar = find<QTextEdit>("report_table")->verticalScrollBar();
  wait_until([bar] { return bar->maximum() > 100; });
  bar->setValue(100);
  type(find("report_text"), "Scores");
  EXPECT_EQ(report().items.back().text, "Scores");
  EXPECT_EQ(bar->value(), 100);
}

TEST_F(ReportTab, ForgettingSomeoneBlanksThePicturesOfFacesAndKeepsTheWords) {
  const Report after = without_person(document().edited(), "person01").report;
  EXPECT_EQ(after.items.at(0).png, nullptr);
  EXPECT_EQ(after.items.at(0).text, report().items[0].text);
  EXPECT_TRUE(after.items.at(1) == report().items[1]);
}

TEST(TableText, CellsStayText) {
  const ReportItem table{.rows = {{"Person", "F1"}, {"[a]|b_\\input{x}\n<i>", "95.0%"}}};
  EXPECT_EQ(ui::to_latex(table), R"(\begin{tabular}{lr}
\hline
Person & F1 \\
\hline
{[}a]\textbar{}b\_\textbackslash{}input\{x\} \textless{}i\textgreater{} & 95.0\% \\
\hline
\end{tabular}
)");
  EXPECT_EQ(ui::to_markdown(table), R"(| Person | F1 |
| --- | ---: |
| \[a\]\|b\_\\input{x} \<i\> | 95.0% |
)");
}

}  // namespace
}  // namespace eigenface::test
