#include <QXmlStreamReader>

#include "tests/ui/report/figures_program.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(FiguresProgram, OneFigureGoesIntoEachKindOfFileAndCarriesItsCommand) {
  write_faces({"a", "b"}, 3);
  const ShellRun ended =
      run("faces --figure eigenfaces --pcs mean,1,last:2 --columns 2 --title \"-<Q1> & 'b' %1\" "
          "-o a.png -o a.pdf -o a.svg -o a.csv");
  ASSERT_EQ(ended.code, 0) << ended.err;
  EXPECT_THAT(read("a.pdf"), testing::StartsWith("%PDF"));
  ASSERT_EQ(table("a.csv").size(), 3U);
  EXPECT_EQ(table("a.csv")[1][0] + table("a.csv")[2][0], "45");

  QXmlStreamReader svg(QByteArray::fromStdString(read("a.svg")));
  QStringList texts;
  while (!svg.atEnd()) {
    if (svg.readNext() == QXmlStreamReader::Characters) texts << svg.text().toString();
  }
  EXPECT_FALSE(svg.hasError());
  for (const char* text : {"-<Q1> & 'b' %1", "Mean face", "Eigenface 1", "Eigenface 5"})
    EXPECT_TRUE(texts.contains(text)) << text;

  const QString command = texts.filter("eigenface-lab ").value(0);
  ASSERT_EQ(run_in_shell(command, scratch.path()).code, 0) << command.toStdString();
  EXPECT_TRUE(read("eigenfaces.png") == read("a.png"));
}

TEST_F(FiguresProgram, FacesAreChosenByNamePersonPatternAndSide) {
  write_faces({"a", "b"}, 3);
  const auto chosen = [&](const QString& faces) {
    return column("faces --protocol first:2 --figure faces --faces " + faces, 0);
  };
  EXPECT_THAT(chosen("'person02/03, */01.png'"),
              ElementsAre("person02/03.png", "person01/01.png", "person02/01.png"));
  EXPECT_THAT(chosen("each,test"), ElementsAre("person01/03.png", "person02/03.png"));
  EXPECT_THAT(chosen("person02 --faces training"),
              ElementsAre("person02/01.png", "person02/02.png"));
}

TEST_F(FiguresProgram, OtherPicturesGetCurvesOfTheirOwn) {
  write_faces({"a", "b", "c"}, 4);
  EXPECT_THAT(column("faces --exclude person03 --protocol first:3 --figure error_by_k --pictures "
                     "faces --k 0,5 --measure mse",
                     0),
              ElementsAre("0", "5"));
  EXPECT_THAT(read("numbers.csv"),
              HasSubstr(",Training faces,Held-out faces,Unseen people (faces: 4)\n"));
  const QStringList full_rank = table("numbers.csv").back();
  EXPECT_LT(full_rank[1].toDouble(), 0.01);
  EXPECT_GT(full_rank[3].toDouble(), 10);
}

TEST_F(FiguresProgram, AReportGathersFiguresEachOnceAndKeepsThemWhenItIsWrittenAgain) {
  write_faces({"a", "b"}, 2);
  for (const char* kind : {"spectrum", "mean_face", "spectrum"})
    ASSERT_EQ(run(QString("faces -o r.html --figure ") + kind).code, 0);
  const auto count = [&](const QString& text) {
    return QString::fromStdString(read("r.html")).count(text);
  };
  EXPECT_EQ(count("<figure"), 2);
  EXPECT_EQ(count(">2</span>. Mean face"), 1);
  ASSERT_EQ(run("faces --report r.html").code, 0);
  const std::string whole = read("r.html");
  EXPECT_EQ(count("--figure "), 2);
  EXPECT_GT(count("<figure"), 12);
  ASSERT_EQ(run("faces --report r.html").code, 0);
  EXPECT_TRUE(read("r.html") == whole);
}

TEST_F(FiguresProgram, FiguresThatAreAddedAtOnceAllArrive) {
  write_faces({"a", "b"}, 2);
  run_in_shell(
      "for kind in spectrum mean_face faces scatter; do eigenface-lab faces --figure $kind -o "
      "r.html & done; wait",
      scratch.path());
  EXPECT_EQ(QString::fromStdString(read("r.html")).count("<figure"), 4);
}

TEST_F(FiguresProgram, TextThatWasAddedToAReportIsNeverDropped) {
  write_faces({"a", "b"}, 2);
  const QString again = "faces --figure spectrum -o r.html";
  ASSERT_EQ(run(again).code, 0);
  const std::string edited = QString::fromStdString(read("r.html"))
                                 .replace("</figure>", "My own words</figure>")
                                 .toStdString();
  scratch.write("r.html", edited);
  EXPECT_EQ(run(again).code, 1);
  EXPECT_TRUE(read("r.html") == edited);
  ASSERT_EQ(run(again + " --force").code, 0);
  ASSERT_EQ(run(again).code, 0);
  EXPECT_THAT(read("r.html"), HasSubstr("My own words"));
  EXPECT_EQ(QString::fromStdString(read("r.html")).count("<figure"), 2);
}

TEST_F(FiguresProgram, NoFileShowsAFolderAboveTheSource) {
  write_faces({"a", "b"}, 2);
  const QString arguments =
      "'%1' --figure reconstructions --pictures '%1/person01/01.png' -o a.png -o a.pdf -o a.svg -o "
      "a.csv -o a.html";
  ASSERT_EQ(run(arguments.arg(ui::to_qstring(scratch / "faces"))).code, 0);
  for (const char* name : {"a.svg", "a.csv", "a.html"})
    EXPECT_THAT(read(name), testing::Not(HasSubstr(scratch.path().filename().string()))) << name;
  EXPECT_THAT(read("a.html"), HasSubstr("--pictures faces/person01/01.png"));
}

TEST_F(FiguresProgram, AComparisonRunsAlongAnySetting) {
  write_faces({"a", "b", "c"}, 4);
  const QString arguments = "faces --protocol first:3 --figure comparison --along neighbors=1,3";
  EXPECT_THAT(column(arguments, 2), ElementsAre("nearest", "vote:3"));
  EXPECT_THAT(column(arguments + " --across k=2,4", 3), ElementsAre("2", "2", "4", "4"));
}

TEST_F(FiguresProgram, AFigureThatCannotBeMadeSaysWhyAndWritesNothing) {
  write_faces({"a", "b"}, 2);
  scratch.write("essay.html", "<!DOCTYPE html><p>My essay");
  scratch.write("marks.csv", "name,mark\n");
  for (const auto& [arguments, code, cause] : {std::tuple{"pie", 2, "The kinds are"},
                                               {"spectrum --faces a", 2, "does not take --faces"},
                                               {"spectrum --axis round", 2, "log, linear"},
                                               {"eigenfaces --pcs 9", 2, "from 1 to 3"},
                                               {"scatter --faces test", 1, "no test images"},
                                               {"faces --faces nobody", 1, "\"nobody\""},
                                               {"spectrum -o x.jpg", 1, "End it with"},
                                               {"comparison --along age=1", 2, "not one of"},
                                               {"spectrum -o marks.csv", 1, "--force"},
                                               {"spectrum -o essay.html", 1, "--force"}}) {
    const ShellRun ended = run(QString("faces -o a.png --figure ") + arguments);
    EXPECT_EQ(ended.code, code) << arguments;
    EXPECT_THAT(ended.err, HasSubstr(cause));
    EXPECT_FALSE(has("a.png"));
  }
  EXPECT_EQ(run("faces --report r.pdf").code, 1);
}

TEST_F(FiguresProgramOnRealData, AttGivesTheReferenceFigures) {
  const QString att = '\'' + QString::fromStdString(data("faces/att")) + "' --figure ";
  const std::vector<std::string> errors =
      column(att + "reconstructions --faces s1/1.pgm --k 3,50,170,240,345", 3);
  const std::vector reference{723.447, 265.414, 99.073, 54.024, 8.073};
  ASSERT_EQ(errors.size(), reference.size());
  for (std::size_t i = 0; i < errors.size(); ++i)
    EXPECT_NEAR(std::stod(errors[i]), reference[i], 1e-3);

  EXPECT_THAT(column(att + "eigenfaces --pcs 1,last:1", 0), ElementsAre("1", "399"));
  EXPECT_NEAR(table("numbers.csv")[0][1].toDouble(), 2823910.064, 3);
  EXPECT_THAT(column(att + "comparison --k 40 --compare nearest,vote:3,mean,subspace --protocol "
                           "images:1,3,5,7,9",
                     4),
              ElementsAre("190", "185", "184", "194"));
  // 177 of 200 are named correctly.
  const std::vector<std::string> correct =
      column(att + "matches --successes 2 --failures 200 --protocol first:5 --components 40", 4);
  EXPECT_EQ(std::ranges::count(correct, "1"), 2);
  EXPECT_EQ(std::ranges::count(correct, "0"), 23);
}

}  // namespace
}  // namespace eigenface::test
