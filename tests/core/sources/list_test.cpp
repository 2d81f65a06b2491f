#include "core/base/limits.h"
#include "tests/core/sources/archives.h"
#include "tests/core/sources/sets.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class List : public testing::Test {
 protected:
  List() { write_pictures(folder, {"a/1.pgm", "a/2.pgm", "b, c/1.pgm"}); }
  std::string saved(const std::string& text) const { return folder.write("list.csv", text); }
  FaceSet load(const std::string& text) const { return load_faces(saved(text)); }

  const ScratchFolder folder;
};

TEST_F(List, AsSpreadsheetsSaveItGivesTheCleanResult) {
  for (const char* text : {
           "b, c/1.pgm;Zoë\na/1.pgm;7\n",
           "b, c/1.pgm\tZoë\ra/1.pgm\t7",
           "\uFEFFpath,label\r\n\"b, c/1.pgm\",\"Zoe\u0308\"\r\na/1.pgm,7.0\r\n",
           "sep=;\nb, c/1.pgm ; Zoë\n\n;;\na/1.pgm;7;;\n",
           "Faces, as of 01/02/2024\n\nFile;Who\nb, c/1.pgm;Zoë\n# a/2.pgm;7\na/1.pgm;7\n",
           "Term 2 of 2024 and 2025\nb, c/1.pgm;Zoë\na/1.pgm;7\n",
           "Zoë;b, c/1.pgm\n7;a/1.pgm\n",
           ";path;age;Label\n0;b, c/1.pgm;30;Zoë\n1;a/1.pgm;40;7\n",
       }) {
    const FaceSet faces = load(text);
    EXPECT_THAT(labelled(faces), ElementsAre("b, c/1.pgm=Zoë", "a/1.pgm=7")) << text;
    EXPECT_THAT(skipped(faces), IsEmpty()) << text;
  }
}

TEST_F(List, ALabelMayStandBeforeASpace) {
  EXPECT_THAT(labelled(load("7 a/1.pgm\n8 a/2.pgm\n")), ElementsAre("a/1.pgm=7", "a/2.pgm=8"));
}

TEST_F(List, AColumnOfPartsHoldsOutTheTests) {
  const FaceSet faces = load("a/1.pgm,7,train\na/2.pgm,7,test\n");
  EXPECT_THAT(labelled(faces), ElementsAre("a/1.pgm=7", "a/2.pgm=7"));
  EXPECT_FALSE(faces.images[0].held_out);
  EXPECT_TRUE(faces.images[1].held_out);
}

TEST_F(List, PathsMayBeAbsoluteOrHaveBackslashes) {
  const std::string absolute = folder / "a/2.pgm";
  EXPECT_THAT(labelled(load(".\\a\\1.pgm;x\n" + absolute + ";y")),
              ElementsAre(".\\a\\1.pgm=x", "a/2.pgm=y"));
}

TEST_F(List, FromAnotherComputerFindsTheTailsOfItsPaths) {
  for (const char* text : {"D:\\pca\\a\\1.pgm;x\nD:\\pca\\a\\2.pgm;y\nD:\\pca\\z\\1.pgm;z\n",
                           "/home/t/a/1.pgm x\n/home/t/a/2.pgm y\n/home/t/z/1.pgm z\n",
                           "1.pgm,x\n2.pgm,y\n9.pgm,z\n"}) {
    const FaceSet faces = load(text);
    EXPECT_THAT(labelled(faces), ElementsAre("a/1.pgm=x", "a/2.pgm=y")) << text;
    EXPECT_EQ(faces.skipped.size(), 1U);
    EXPECT_THAT(joined(faces.notes), HasSubstr("is read from a/1.pgm"));
  }
}

TEST_F(List, NeverTakesTwoPathsToOneFile) {
  EXPECT_THAT(loading(saved("s1/2.pgm;1\ns2/2.pgm;2\n")),
              refuses(ErrorKind::NotFound, "not found"));
}

TEST_F(List, TakesItsLabelsAndEncodingFromOptions) {
  const std::string list = saved("id,file,who\n1,a/1.pgm,\xD5\xC5\n");
  EXPECT_THAT(people_of(load_faces(list, {.labels = "who", .encoding = "gbk"})), ElementsAre("张"));
  EXPECT_THAT(loading(list), refuses(ErrorKind::Unsupported, "--encoding"));
  EXPECT_THAT(loading(list, {.encoding = "gbk"}), refuses(ErrorKind::Unsupported, "--labels who"));
}

TEST_F(List, LabelsStayText) {
  EXPECT_THAT(people_of(load("a/1.pgm,../x\na/2.pgm,=1+1\n\"b, c/1.pgm\",\"<b>\"\"007\"\"</b>\"")),
              ElementsAre("../x", "<b>\"007\"</b>", "=1+1"));
}

TEST_F(List, AMissingFileIsNamedWithItsLine) {
  EXPECT_THAT(skipped(load("gone.pgm;x\r\n\r\na/1.pgm;\"two\r\nlines\"\r\na/9.pgm;x\r\n;x")),
              ElementsAre("gone.pgm: Line 1: There is no such file.",
                          "a/9.pgm: Line 5: There is no such file.",
                          "list.csv: Line 6: It names no file."));
}

TEST_F(List, AMissingFileOnTheFirstLineIsNoHeader) {
  EXPECT_THAT(skipped(load("gone;x\na/1.pgm;x")), ElementsAre(HasSubstr("gone: Line 1")));
  EXPECT_THAT(skipped(load("a/9.pgm\na/1.pgm;x")), ElementsAre(HasSubstr("a/9.pgm: Line 1")));
}

TEST_F(List, SaysWhichOfSeveralColumnsGivesThePeople) {
  const FaceSet faces = load("name,path,class\n01,a/1.pgm,x\n02,a/2.pgm,x\n");
  EXPECT_THAT(people_of(faces), ElementsAre("x"));
  EXPECT_THAT(joined(faces.notes), HasSubstr("“class” gives the people"));
  EXPECT_THAT(loading(saved("id,file,who\n1,a/1.pgm,x\n")),
              refuses(ErrorKind::Unsupported, "several ways"));
}

TEST_F(List, WhoseFilesAreAllMissingSaysWhereItLooked) {
  EXPECT_THAT(loading(saved("z/1.pgm;1\n")),
              refuses(ErrorKind::NotFound, "line 1 leads to " + (folder / "z/1.pgm").string()));
}

TEST_F(List, WithoutLabelsIsUnlabelled) {
  for (const char* text : {"a/1.pgm\na/2.pgm\n", "a/1.pgm;\na/2.pgm;\n"}) {
    const FaceSet faces = load(text);
    EXPECT_THAT(labelled(faces), ElementsAre("a/1.pgm=", "a/2.pgm="));
    EXPECT_THAT(joined(faces.notes), HasSubstr("gives no labels"));
  }
}

TEST_F(List, AMarkForAMissingLabelIsNobody) {
  for (const std::string mark : {"NA", "#N/A", "NaN", "nan", "NULL", "-"}) {
    EXPECT_THAT(labelled(load("a/1.pgm,Na\na/2.pgm," + mark)),
                ElementsAre("a/1.pgm=Na", "a/2.pgm="));
  }
}

TEST_F(List, SaysHowManyLinesLackALabel) {
  EXPECT_THAT(joined(load("a/1.pgm;x\na/2.pgm").notes), HasSubstr("1 of 2 faces, such as a/2.pgm"));
}

TEST_F(List, InAWorkbookMayMergeTheCellsOfOnePerson) {
  const std::string sheet = R"(<s>
    <row><c t="str"><v>Ann</v></c><c t="str"><v>a/1.pgm</v></c></row>
    <row><c r="B2" t="str"><v>a/2.pgm</v></c></row>
    <row><c r="B3" t="str"><v>b, c/1.pgm</v></c></row><mergeCell ref="A1:A2"/></s>)";
  EXPECT_THAT(labelled(load_faces(folder.write("list.xlsx", workbook(sheet)))),
              ElementsAre("a/1.pgm=Ann", "a/2.pgm=Ann", "b, c/1.pgm="));
}

TEST_F(List, PointsOutARepeatedFile) {
  EXPECT_THAT(joined(load("a/1.pgm;x\na/1.pgm;y").notes), HasSubstr("Line 2 names a/1.pgm again"));
}

TEST_F(List, PastTheLimitIsRefused) {
  std::string text = "sep=;\n";
  for (int i = 0; i < 20; ++i) text += "a/1.pgm;x\n";
  EXPECT_THAT(loading(saved(text + std::string(limits::kSourceEntries - 20, '\n'))),
              refuses(ErrorKind::TooLarge, "500000 entries"));
}

TEST_F(List, AnUnclearLabelIsNeverGuessed) {
  EXPECT_THAT(loading(saved("path,label\na/1.pgm,x\na/2.pgm,Person, One\n")),
              refuses(ErrorKind::Unsupported, "Line 3 has more than a path and a label"));
  EXPECT_THAT(loading(saved("a/1.pgm;x\na/2.pgm;Zo\xEB\n")),
              refuses(ErrorKind::Unsupported, "Line 2 is not text in the UTF-8"));
}

}  // namespace
}  // namespace eigenface::test
