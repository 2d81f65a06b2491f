#include <gmock/gmock.h>

#include <QImage>
#include <QRegularExpression>
#include <set>

#include "tests/ui/report/figures_program.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST_F(FiguresProgram, WritesEveryFigureWithNoDisplay) {
  write_faces({"a", "b", "c"}, 4);
  const ShellRun ended =
      run_in_shell("eigenface-lab faces --export-figures new/out", scratch.path());
  ASSERT_EQ(ended.code, 0) << ended.err;
  EXPECT_EQ(ended.out, "Figures written to new/out\n");
  const std::vector<std::string> plots{
      "spectrum",   "cumulative_variance", "error_by_k", "scatter",          "accuracy_by_k",
      "rank_curve", "distances",           "roc",        "confusion_matrix", "mistakes"};
  std::vector<std::string> figures{"mean_face", "eigenfaces", "reconstructions"};
  figures.insert(figures.end(), plots.begin(), plots.end());
  for (const std::string& name : figures) {
    EXPECT_GT(QImage(ui::to_qstring(scratch / "new/out" / (name + ".png"))).width(), 800) << name;
    EXPECT_THAT(read("new/out/" + name + ".pdf"), StartsWith("%PDF")) << name;
  }
  for (const std::string& name : plots)
    EXPECT_THAT(read("new/out/" + name + ".csv"), HasSubstr(",")) << name;
  // Half of the twelve images train, and six images span five components.
  EXPECT_EQ(std::ranges::count(read("new/out/spectrum.csv"), '\n'), 1 + 5);
}

TEST_F(FiguresProgram, NamesStayTextAndTheReportsCommandMakesItAgain) {
  write_faces({"<b>x</b>", "=1+1", "../x", "O'Brien"}, 4, "O'Brien & <i> $(x) %1.csv");
  ASSERT_EQ(run("O*.csv --components 2 --exclude '*4.png' --protocol random:2 --seed 9 --repeats 2 "
                "--report first.html")
                .code,
            0);
  const std::string html = read("first.html");
  EXPECT_THAT(html, HasSubstr("Eigenfaces of O'Brien &amp; &lt;i&gt; $(x) %1.csv"));
  EXPECT_FALSE(QString::fromStdString(html).contains(
      QRegularExpression(R"(<[bi]>|<script|<link|href=|src="(?!data:))")));

  ASSERT_EQ(run_in_shell(command_in(scratch / "first.html"), scratch.path()).code, 0);
  EXPECT_TRUE(read("report.html") == html);
  const std::string places = read("figures/scatter.csv");
  for (const char* name : {",<b>x</b>,", "'=1+1", ",../x,", ",O'Brien,"})
    EXPECT_THAT(places, HasSubstr(name));
  EXPECT_THAT(read("figures/confusion_matrix.csv"), Not(HasSubstr("\n=")));
}

TEST_F(FiguresProgram, ASetThatCannotBeEvaluatedGetsTheRestAndANote) {
  write_faces({"a", "b", "c", "d", "e"}, 1);
  const ShellRun ended = run("list.csv --export-figures out --report out/report.html");
  ASSERT_EQ(ended.code, 0) << ended.err;
  EXPECT_THAT(ended.err, HasSubstr("Everyone has one image"));
  EXPECT_THAT(read("out/report.html"), HasSubstr("Everyone has one image"));
  EXPECT_TRUE(has("out/error_by_k.csv"));
  EXPECT_FALSE(has("out/roc.png"));
}

TEST_F(FiguresProgram, ReplacesNoInputAndNoFileOfAnotherKind) {
  write_faces({"a", "b"}, 2, "roc.csv");
  const std::string list = read("roc.csv");
  scratch.write("out/spectrum.pdf", "My essay");
  for (const auto& [arguments, cause] :
       {std::pair{"roc.csv --export-figures .", "It is an input"},
        {"roc.csv --figure faces -o faces/person01/01.png --force", "It is an input"},
        {"faces --export-figures out", "--force"},
        {"faces --report out/spectrum.pdf", "spectrum.pdf"}}) {
    const ShellRun ended = run(arguments);
    EXPECT_EQ(ended.code, 1) << arguments;
    EXPECT_THAT(ended.err, HasSubstr(cause));
  }
  EXPECT_EQ(read("roc.csv"), list);
  EXPECT_EQ(read("out/spectrum.pdf"), "My essay");
  EXPECT_FALSE(has("mean_face.png") || has("out/mean_face.png"));
}

TEST_F(FiguresProgram, ASplitLeavesTwoUnseenRowsOfReconstructions) {
  write_faces({"a", "b"}, 4);
  ASSERT_EQ(run("faces --protocol first:2 --figure reconstructions -o rows.csv").code, 0);
  std::set<QString> unseen;
  for (const QStringList& row : table("rows.csv")) {
    if (row[1] == "training") continue;
    unseen.insert(row[0]);
    EXPECT_GT(row[3].toDouble(), 1);
  }
  EXPECT_EQ(unseen.size(), 2U);
}

TEST_F(FiguresProgram, AnExportRemovesTheFiguresOfAnEarlierOneThatItLacks) {
  write_faces({"a", "b"}, 2);
  ASSERT_EQ(run("faces --export-figures out").code, 0);
  ASSERT_EQ(run("faces --figure faces -o out/faces.png").code, 0);
  scratch.write("out/notes.txt", "Mine");
  ASSERT_TRUE(has("out/roc.png"));
  ASSERT_EQ(run("faces --exclude '*2.png' --export-figures out").code, 0);
  EXPECT_FALSE(has("out/roc.png") || has("out/roc.pdf") || has("out/roc.svg") ||
               has("out/roc.csv"));
  EXPECT_TRUE(has("out/spectrum.png") && has("out/faces.png") && has("out/notes.txt"));
}

TEST_F(FiguresProgram, AFailedWriteIsAnError) {
  write_faces({"a", "b"}, 2);
  const ShellRun ended =
      run_in_shell("ulimit -f 4; eigenface-lab faces --export-figures out", scratch.path());
  EXPECT_EQ(ended.code, 1);
  EXPECT_THAT(ended.err, HasSubstr("cannot be written"));
  EXPECT_TRUE(std::filesystem::is_empty(scratch / "out"));
}

TEST_F(FiguresProgram, BadUsageIsTwoAndBadInputIsOne) {
  write_faces({"a", "b"}, 2);
  for (const char* arguments : {"faces --report ''", "faces --protocol best --report r.html",
                                "faces --protocol loo --test faces --report r.html"}) {
    EXPECT_EQ(run(arguments).code, 2) << arguments;
  }
  EXPECT_EQ(run_in_shell("eigenface-lab --report r.html", scratch.path()).code, 2);
  EXPECT_EQ(run("absent --report r.html").code, 1);
  EXPECT_EQ(run("faces --protocol first:2 --report r.html").code, 1);
  EXPECT_FALSE(has("r.html"));
}

}  // namespace
}  // namespace eigenface::test
