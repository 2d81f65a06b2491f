#include "core/tables/table.h"

#include "core/base/limits.h"
#include "core/base/sheet.h"
#include "core/sources/spreadsheet/number.h"
#include "tests/core/sources/archives.h"
#include "tests/core/sources/sets.h"
#include "tests/support/property.h"

namespace eigenface::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Table table_of(const std::string& text) { return parse_table(text, "cars.csv"); }

std::vector<double> numbers_of(const std::string& text) {
  const Table table = table_of(text);
  return {table.values.values().begin(), table.values.values().end()};
}

void expect_refused_table(const std::string& text, ErrorKind kind, const std::string& words) {
  EXPECT_THAT([&] { table_of(text); }, refuses(kind, words)) << text.substr(0, 100);
}

std::string as_utf16(std::u16string_view text) {
  return {reinterpret_cast<const char*>(text.data()), 2 * text.size()};
}

TEST(Table, AsSpreadsheetsSaveItGivesTheCleanResult) {
  for (const std::string& text : Names{
           "car,speed,mass\nZoë,1.5,1200\nB,-2,900\n",
           "\uFEFFcar;speed;mass\r\nZoë;1,5;1.200\r\nB;-2;900",
           "car\tspeed\tmass\rZoë\t1,50\t1\u00A0200\rB\t−2\t900\r",
           "sep=|\ncar|speed|mass\nZoë|1.5|1'200\nB|(2)|+900\n",
           "\"car\",\"speed\",\"mass\"\n\"Zoë\",\"1.5\",\"1,200\"\n\"B\",\"-2\",\"900\"\n",
           "car,speed,mass\nZoë,\"1,5\",1200\nB,-2,900\n",
           "car,speed,mass\nZoë,１．５,1200\nB,－２,９00\n",
           "Cars, all\nYear,2024\n\n,car,speed,mass,\n,Zoë, 15E-1 ,$1200\n,,,\n,B,-200%,900",
           "car,speed,mass\n,km/h,kg\nZoë,1.5,1200\n# sold\nB,-2,900\nTotal,-0.5,2100\nMade up\n",
           as_utf16(u"\uFEFFcar\tspeed\tmass\r\nZoë\t1.5\t1200\r\nB\t-2\t900\r\n"),
       }) {
    SCOPED_TRACE(text);
    const Table table = table_of(text);
    EXPECT_THAT(table.columns, ElementsAre("speed", "mass"));
    EXPECT_THAT(numbers_of(text), ElementsAre(1.5, 1200, -2, 900));
    EXPECT_THAT(table.label_columns, ElementsAre("car"));
    EXPECT_THAT(table.labels, ElementsAre(Names{"Zoë"}, Names{"B"}));
    EXPECT_EQ(table.incomplete_rows, 0);
  }
}

TEST(Table, ACleanOneNeedsNoNotesAndGuessesAreNoted) {
  EXPECT_THAT(table_of("a,b\n1,2\n3,4\n").notes, IsEmpty());
  EXPECT_THAT(joined(table_of("n,a\nx,1\nTotal,1\n").notes),
              HasSubstr("Line 3, “Total”, is left out"));
  EXPECT_THAT(joined(table_of("n,a\nx,1\nMade up\n").notes), HasSubstr("from line 3 on"));
  EXPECT_THAT(joined(table_of("n,1,2\nx,5,3\n").notes),
              HasSubstr("line 1 is read as measurements"));
  EXPECT_THAT(joined(table_of("a,b\n1,2\n3,<0.1\n5,<0.1\n").notes),
              HasSubstr("“<0.1” is not a number"));
  EXPECT_THAT(joined(table_of("ID,a\n1,2\n2,4\n").notes), HasSubstr("“ID” is taken as a label"));
  EXPECT_THAT(joined(table_of("a,b\n1,2 kg\n3,4 kg\n").notes), HasSubstr("“2 kg” is not a number"));
  EXPECT_THAT(joined(table_of("a,b,c\n1,,2\n3,NA,4\n").notes), HasSubstr("“b” is empty"));
}

TEST(Table, WithoutAHeaderKeepsItsFirstRow) {
  EXPECT_THAT(numbers_of("1,2,3\n4,5,6\n"), ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_THAT(numbers_of("1,5;2,5\n3,5;4,5\n"), ElementsAre(1.5, 2.5, 3.5, 4.5));
  EXPECT_THAT(table_of("x,1,2\ny,3,4\n").columns, ElementsAre("Column 2", "Column 3"));
}

TEST(Table, HeadingsMayBeYears) {
  EXPECT_THAT(table_of("land,2019,2020\nx,1,2\ny,3,4\n").columns, ElementsAre("2019", "2020"));
  EXPECT_THAT(numbers_of("land,1990,2010\nx,1,2\n"), ElementsAre(1, 2));
  EXPECT_THAT(numbers_of("2022,2021\n1,2\n"), ElementsAre(1, 2));
  EXPECT_THAT(numbers_of("x,1900,1950\ny,1880,1960\n"), ElementsAre(1900, 1950, 1880, 1960));
}

TEST(Table, SummariesAreLeftOutWhereverTheyStand) {
  EXPECT_THAT(numbers_of("n,a\nTotal,3\nx,1\nSubtotal,1\ny,2\nMean:,1.5\nSD,0.7\n"),
              ElementsAre(1, 2));
  const Table table = table_of("n,a\nx,1\nMax,2\nSum,3\n");
  EXPECT_THAT(table.labels, ElementsAre(Names{"x"}, Names{"Max"}));
  EXPECT_THAT(joined(table.notes), HasSubstr("Line 3, “Max”, is read as measurements"));
}

TEST(Table, RowNumbersFromPandasAreLabels) {
  EXPECT_THAT(numbers_of(",a,b\n0,5,6\n1,7,8\n"), ElementsAre(5, 6, 7, 8));
  EXPECT_THAT(numbers_of(",0,1\n0,5,6\n1,7,8\n"), ElementsAre(5, 6, 7, 8));
}

TEST(Table, SpacesMayDivideTheColumns) {
  EXPECT_THAT(numbers_of("  a  b\n  1.5  2\n-3   4\n"), ElementsAre(1.5, 2, -3, 4));
  EXPECT_THAT(numbers_of("a\n1 200\n1 300\n"), ElementsAre(1200, 1300));
}

TEST(Table, NumbersThatArePlainlyLabelsAreNoMeasurements) {
  for (const char* text : {"a,b,Class\n1,2,0\n3,5,1\n", "Customer ID,a,b\n7,1,2\n9,3,5\n"}) {
    EXPECT_THAT(table_of(text).columns, ElementsAre("a", "b"));
    EXPECT_THAT(joined(table_of(text).notes), HasSubstr("is taken as a label"));
  }
  const Table grouped = table_of("1,5,1\n2,7,1\n4,6,1\n9,1,2\n8,3,2\n7,2,2\n");
  EXPECT_THAT(grouped.label_columns, ElementsAre("Column 3"));
  EXPECT_THAT(grouped.labels[3], ElementsAre("2"));
  for (const char* text : {"a,target\n1,2.5\n2,3.5\n", "x,y\n1,0\n2,0\n3,0\n4,1\n5,1\n6,1\n",
                           "1,1\n2,2\n3,1\n4,2\n5,1\n6,2\n", "a,class size\n1,20\n2,20\n"}) {
    EXPECT_THAT(table_of(text).label_columns, IsEmpty()) << text;
  }
}

TEST(Table, OptionsSettleTheColumns) {
  const std::string text = "name,a,\"b, c\",d,class\nx,1,2,,0\ny,4,5,6,1\n";
  const Table chosen = parse_table(text, "t", {.columns = {"CLASS,2", "b, c"}});
  EXPECT_THAT(chosen.columns, ElementsAre("class", "a", "b, c"));
  EXPECT_THAT(std::vector(chosen.values.data(), chosen.values.data() + 6),
              ElementsAre(0, 1, 2, 1, 4, 5));
  EXPECT_THAT(chosen.numeric_columns, ElementsAre("a", "b, c", "d", "class"));
  const Table labelled = parse_table(text, "t", {.columns = {"2-4"}, .labels = {"d"}});
  EXPECT_THAT(labelled.columns, ElementsAre("a", "b, c"));
  EXPECT_EQ(labelled.label_columns[0], "d");
  EXPECT_THAT(
      [&] { parse_table(text, "t", {.labels = {"e"}}); },
      refuses(ErrorKind::BadOption, "no column “e”. Give a number from 1, or one of: name, a"));
  EXPECT_THAT([&] { parse_table(text, "t", {.columns = {"name"}}); },
              refuses(ErrorKind::Damaged, "“x” among the numbers"));
}

TEST(Table, AnEncodingIsNamedAndNeverGuessed) {
  const std::string text = "n,a\n\xD5\xC5,1\n";
  EXPECT_THAT(parse_table(text, "t", {.encoding = "gbk"}).labels, ElementsAre(Names{"张"}));
  expect_refused_table(text, ErrorKind::Unsupported, "--encoding");
  EXPECT_THAT([&] { parse_table(text, "t", {.encoding = "klingon"}); },
              refuses(ErrorKind::BadOption, "not the name of an encoding"));
}

Table table_in(const std::string& bytes) {
  const ScratchFolder folder;
  return read_table(folder.write("t.xlsx", bytes));
}

TEST(Table, AWorkbookGivesItsFirstVisibleSheet) {
  const Table table = table_in(workbook(R"(<s>
    <row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="inlineStr"><is><t>c</t></is></c></row>
    <row><c r="B3"><f>1+1</f><v>1.234</v></c><c s="1"><v>45292</v></c><c><v>5E-1</v></c></row>
    <row><c r="B4"><v>3</v></c><c r="D4" t="e"><v>#DIV/0!</v></c></row></s>)"));
  EXPECT_THAT(table.columns, ElementsAre("a, \"b\"", "c"));
  EXPECT_THAT(std::pair(table.values(0, 0), table.values(0, 1)), testing::Pair(1.234, 0.5));
  EXPECT_THAT(table.labels, ElementsAre(Names{"2024-01-01"}));
  EXPECT_EQ(table.incomplete_rows, 1);
  EXPECT_THAT([&] { table_in(workbook("<s><row>")); }, refuses(ErrorKind::Damaged, "workbook"));
}

TEST(Table, AWorkbooksCoverIsPassedOver) {
  const std::string sheets = R"(<sheet r:id="cover"/>)";
  EXPECT_EQ(table_in(workbook("<s><row><c><v>7</v></c></row></s>", "0", sheets)).values(0, 0), 7);
}

TEST(Table, AWorkbooksDatesAndTimesAreLabels) {
  const auto labels = [](const std::string& cell, const std::string& format,
                         const std::string& settings = "") {
    return table_in(workbook("<s><row><c><v>7</v></c>" + cell + "</row></s>", format, settings))
        .labels[0];
  };
  const std::string day = R"(<c s="1"><v>43832</v></c>)";
  EXPECT_THAT(labels(day, "m/d;@"), ElementsAre("2020-01-02"));
  EXPECT_THAT(labels(day, "d", R"(<p date1904="1"/>)"), ElementsAre("2024-01-03"));
  EXPECT_THAT(labels(R"(<c s="2"><v>0.3541666666666667</v></c>)", "0"), ElementsAre("08:30:00"));
  EXPECT_THAT(labels(day, R"([Red]0.0" days"\m)"), IsEmpty());
}

TEST(Table, AWorkbooksNumbersKeepTheirPointBesideATypedComma) {
  const Table table = table_in(workbook(
      R"(<s><row><c><v>1.234</v></c></row><row><c t="str"><v>0,5</v></c></row><row><c><v>2.5</v></c></row></s>)"));
  EXPECT_THAT(std::vector(table.values.data(), table.values.data() + 3),
              ElementsAre(1.234, 0.5, 2.5));
}

TEST(Table, ACommentMayNameTheColumns) {
  for (const char* text :
       {"# h w\n1 2\n3 5\n", "# h,w\n1,2\n3,5\n", "# h w\n1,2\n3,5\n",
        "# Lab 3, all of it\n# h w\n1 2\n3 5\n", "# By Ann and Bo\nh w\n1 2\n3 5\n"}) {
    EXPECT_THAT(table_of(text).columns, ElementsAre("h", "w")) << text;
    EXPECT_THAT(numbers_of(text), ElementsAre(1, 2, 3, 5)) << text;
  }
  EXPECT_THAT(table_of("#,h\n1,2\n3,5\n").columns, ElementsAre("#", "h"));
  EXPECT_THAT(table_of("#,h,remarks\n1,2,\n3,5,\n").columns, ElementsAre("#", "h"));
  EXPECT_THAT(table_of("# of rooms,h\n1,2\n3,5\n").columns, ElementsAre("# of rooms", "h"));
}

TEST(Table, RowsWithAMissingNumberAreLeftOutAndCounted) {
  const Table table = table_of("n,a,b\np,NA,1\nq,1,2\nr,,3\ns,?,4\nt,#DIV/0!,5\nu,6\n,7,8\n");
  EXPECT_EQ(table.incomplete_rows, 5);
  EXPECT_THAT(table.labels, ElementsAre(Names{"q"}, Names{""}));
  EXPECT_EQ(table.values(1, 1), 8);
}

TEST(Table, WhatIsAmbiguousIsNamedWithItsLine) {
  expect_refused_table("a;b\n1;2\n1,234;3\n", ErrorKind::Unsupported,
                       "line 3, “1,234” in column “a” could mean 1234 or 1.234");
  expect_refused_table("a;b\n1.234;3\n", ErrorKind::Unsupported, "could mean 1.234 or 1234");
  expect_refused_table("a;b\n1.5;2\n1,5;3\n", ErrorKind::Damaged,
                       "point on line 2 and a decimal comma on line 3");
  expect_refused_table("a,b\n1,5,2,5\n3,5,4,5\n", ErrorKind::Damaged, "Line 2 has 4 cells");
  expect_refused_table("a\n1,5\n3,5\n", ErrorKind::Damaged, "decimal comma");
  EXPECT_THAT(numbers_of("a,b\n1.234,3\n"), ElementsAre(1.234, 3));
  EXPECT_THAT(numbers_of("a;b\n1,234;0,5\n"), ElementsAre(1.234, 0.5));
}

TEST(Table, FaultsAreNamedWithTheirLine) {
  expect_refused_table("a,b\n1O,2\n3,4\n5,6\n", ErrorKind::Damaged,
                       "cars.csv: Line 2 has “1O” among the numbers of column “a”");
  expect_refused_table("a,b\n1,2\ninf,4\n", ErrorKind::Damaged, "“inf”");
  expect_refused_table("a,b\n1,2\n\"3,4\n5,6\n", ErrorKind::Damaged, "Line 3 opens a quotation");
  expect_refused_table("a,b\n1,\n,2\n", ErrorKind::Damaged, "Every row from line 2 on lacks");
  expect_refused_table("a,b\nZo\xEB,2\n", ErrorKind::Unsupported, "Line 2 is not text");
  expect_refused_table("a,b\nx,y\n", ErrorKind::Unsupported, "no column of numbers");
  expect_refused_table("PK\3\4", ErrorKind::Unsupported, "workbook");
  expect_refused_table("\n \n", ErrorKind::Damaged, "empty");
}

TEST(Table, PastALimitIsRefused) {
  expect_refused_table("1" + std::string(limits::kTableColumns, ',') + "1", ErrorKind::TooLarge,
                       "more than 2000 columns");
  expect_refused_table("sep=;" + std::string(limits::kTableCells + 1, '\n'), ErrorKind::TooLarge,
                       "cells");
  const ScratchFolder folder;
  std::filesystem::resize_file(folder.write("huge.csv", ""), limits::kTableBytes + 1);
  EXPECT_THAT([&] { read_table(folder / "huge.csv"); }, refuses(ErrorKind::TooLarge, "64 MiB"));
}

TEST(Table, ReadsBackWhatASheetWrites) {
  check_property([] {
    Sheet sheet{{"name", "a", "b"}};
    std::vector<double> numbers;
    for (int r = *rc::gen::inRange(1, 6); r > 0; --r) {
      for (int c = 0; c < 2; ++c) numbers.push_back(*rc::gen::inRange(-99'999, 99'999) / 8.0);
      sheet.rows.push_back(
          {"x" + *rc::gen::container<std::string>(rc::gen::elementOf(std::string(",;\t\"\n y"))),
           numbers.end()[-2], numbers.back()});
    }
    RC_ASSERT(numbers_of(to_csv(sheet)) == numbers);
  });
}

TEST(Number, IsNotADateATimeOrAnythingInfinite) {
  for (const char* cell : {"1.2.2024", "2024-01-02", "1/2", "12:30", "1,2,3", "0x10", "1e999",
                           "nan", "e5", "--1", "$", "1 2"}) {
    EXPECT_FALSE(spreadsheet::read_number(cell).is_number()) << cell;
  }
}

}  // namespace
}  // namespace eigenface::test
