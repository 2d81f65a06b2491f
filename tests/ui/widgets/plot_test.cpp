#include "ui/charts/plot.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/ui/support/gui_test.h"
#include "ui/charts/canvas.h"
#include "ui/widgets/drawing/figure.h"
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
  for (const char* name : {"a.png", "a.pdf", "a.svg", "a.csv"})
    write_file(scratch / name, ui::encode_figure(to_figure(chart), name));
  const QImage image(file("a.png"));
  EXPECT_EQ(image.size(), QSize(1440, 900));
  EXPECT_EQ(image.pixelColor(1438, 898), QColor(Qt::white));
  EXPECT_THAT(read_file(scratch / "a.pdf"),
              testing::AllOf(testing::StartsWith("%PDF"), testing::HasSubstr("%%EOF")));
  EXPECT_THAT(read_file(scratch / "a.svg"),
              testing::AllOf(testing::HasSubstr("<polyline"), testing::HasSubstr(">other<")));
  EXPECT_THROW(ui::encode_figure(to_figure(chart), "a.jpg"), Error);
  EXPECT_THAT(read_file(scratch / "a.csv"), testing::Eq("k,\"'=1+1\",other\n0,4,3\n10,2,1\n"));
}

TEST_F(PlotTest, ALogarithmicAxisShowsPowersInEveryLocale) {
  chart.y.scale = ui::Axis::Scale::Log;
  chart.series = {{{}, {0, 10}, {1e6, 1e3}}};
  const auto drawn_in = [&](const QLocale& locale) {
    const QLocale before;
    QLocale::setDefault(locale);
    const QImage image = ui::figure_image(to_figure(chart));
    QLocale::setDefault(before);
    return image;
  };
  EXPECT_EQ(drawn_in(QLocale("en_US")), drawn_in(QLocale::c()));
}

TEST(Scale, TicksAreRoundAndLieWithinTheRange) {
  const auto ticks = [](ui::Axis::Scale kind, double low, double high) {
    QStringList texts;
    for (const auto& tick : ui::Scale({{}, kind, low, high}, {}, 0).ticks(5)) texts << tick.text;
    return texts.join(' ');
  };
  using enum ui::Axis::Scale;
  EXPECT_EQ(ticks(Linear, -0.25, 0.25), "-0.2 -0.1 0 0.1 0.2");
  EXPECT_EQ(ticks(Whole, 0.5, 2.2), "1 2");
  EXPECT_EQ(ticks(Percent, 0, 1.05), "0% 50% 100%");
  EXPECT_EQ(ticks(Log, 0.005, 200), "10⁻² 10⁻¹ 10⁰ 10¹ 10²");
  EXPECT_EQ(ticks(Log, 150, 2500), "2×10² 5×10² 10³ 2×10³");
  EXPECT_EQ(ticks(Log, 11, 14.5), "11 12 13 14");
}

TEST(Scale, LeavesOutWhatItCannotShow) {
  const std::vector<double> values{0, -3, qInf(), qQNaN(), 10, 1000};
  ui::Scale scale({{}, ui::Axis::Scale::Log}, values, 0);
  scale.place(300, 100);
  EXPECT_NEAR(scale.to_pixel(100), 200, 1e-9);
  EXPECT_NEAR(scale.to_value(100), 1000, 1e-9);
  EXPECT_NEAR(scale.pixel_within(-qInf()), 300, 1e-9);
}

TEST_F(PlotTest, APointIsDrawnWhereItsValuesLie) {
  chart.series = {{{}, {0, 4, 10}, {1, 3, 2}, ui::Series::Style::Points, ui::Ink::Green, 10}};
  ui::Plot plot;
  plot.set_chart(chart);
  plot.resize(300, 200);
  const QImage shown = plot.grab().toImage();
  EXPECT_EQ(shown.pixelColor(plot.to_pixel({4, 3}).toPoint()), ui::colours().ink(ui::Ink::Green));
  EXPECT_LT(plot.to_pixel({4, 3}).y(), plot.to_pixel({4, 1}).y());
  EXPECT_EQ(shown.pixelColor(plot.to_pixel({6.7, 2.7}).toPoint()), ui::colours().surface);
}

TEST_F(PlotTest, ManyLongNamesInTheLegendLeaveThePlotMostOfTheRoom) {
  chart.series.assign(12, {QString(50, 'm'), {0, 10}, {4, 2}});
  ui::Canvas canvas(chart);
  canvas.lay_out({0, 0, 720, 390}, ui::figure_font(13));
  EXPECT_GT(canvas.plot().height(), 0.6 * 390);
}

TEST_F(PlotTest, SeriesWithTheirOwnXGetARowForEachPoint) {
  chart.series[1].x = {1, 5};
  const Sheet sheet = ui::to_sheet(chart);
  ASSERT_EQ(sheet.rows.size(), 4U);
  EXPECT_EQ(sheet.rows[3], (std::vector<Sheet::Cell>{"other", 5.0, 1.0}));
}

}  // namespace eigenface::test
