#include "ui/charts/plot.h"

#include "core/base/files.h"
#include "tests/ui/support/gui_test.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::test {

class PlotTest : public GuiTest {
 protected:
  ui::Chart chart{.title = "Errors",
                  .x = {"k", ui::Axis::Scale::Whole},
                  .y = {"error"},
                  .series = {{"=1+1", {0, 10}, {4, 2}}, {"other", {0, 10}, {3, 1}}},
                  .markers = {{Qt::Vertical, 2, {}, true}, {Qt::Horizontal, 1.5, {}, true}}};
};

TEST_F(PlotTest, MarkersFollowThePointerAndTheArrowKeys) {
  ui::Plot plot;
  plot.set_chart(chart);
  plot.resize(500, 400);
  plot.show();
  QApplication::processEvents();
  const auto at = [&](double x, double y) { return plot.to_pixel({x, y}).toPoint(); };
  drag(&plot, at(2, 3), at(7.2, 3));
  drag(&plot, at(4, 1.5), at(4, 2.5));
  EXPECT_EQ(plot.chart().markers[0].value, 7);
  EXPECT_NEAR(plot.chart().markers[1].value, 2.5, 0.02);
  press(&plot, Qt::Key_Left);
  press(&plot, Qt::Key_Up);
  EXPECT_EQ(plot.chart().markers[0].value, 6);
  EXPECT_GT(plot.chart().markers[1].value, 2.52);
}

TEST_F(PlotTest, SavesLightFiguresAndItsNumbersInAnyTheme) {
  ui::apply_theme({ui::Scheme::Dark});
  for (const char* name : {"a.png", "a.pdf", "a.csv"}) ui::save_chart(chart, scratch / name);
  const QImage image(file("a.png"));
  EXPECT_EQ(image.size(), QSize(1440, 900));
  EXPECT_EQ(image.pixelColor(1438, 898), QColor(Qt::white));
  EXPECT_THAT(read_file(scratch / "a.pdf"),
              testing::AllOf(testing::StartsWith("%PDF"), testing::HasSubstr("%%EOF")));
  EXPECT_THAT(read_file(scratch / "a.csv"), testing::Eq("k,\"'=1+1\",other\n0,4,3\n10,2,1\n"));
}

TEST_F(PlotTest, ALogarithmicAxisShowsPowersInEveryLocale) {
  chart.y.scale = ui::Axis::Scale::Log;
  chart.series = {{{}, {0, 10}, {1e6, 1e3}}};
  const auto drawn_in = [&](const QLocale& locale) {
    const QLocale before;
    QLocale::setDefault(locale);
    const QImage image = ui::chart_image(chart);
    QLocale::setDefault(before);
    return image;
  };
  EXPECT_EQ(drawn_in(QLocale("en_US")), drawn_in(QLocale::c()));
}

TEST_F(PlotTest, SeriesWithTheirOwnXGetARowForEachPoint) {
  chart.series[1].x = {1, 5};
  const Sheet sheet = ui::to_sheet(chart);
  ASSERT_EQ(sheet.rows.size(), 4U);
  EXPECT_EQ(sheet.rows[3], (std::vector<Sheet::Cell>{"other", 5.0, 1.0}));
}

}  // namespace eigenface::test
