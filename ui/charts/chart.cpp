#include "ui/charts/chart.h"

#include <algorithm>
#include <numeric>

#include "ui/charts/canvas.h"

namespace eigenface::ui {

std::vector<double> counting_from(int first, std::size_t count) {
  std::vector<double> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

Sheet to_sheet(const Chart& chart) {
  const auto name = [&](const Series& series) {
    return (series.name.isEmpty() ? chart.y.label : series.name).toStdString();
  };
  const auto shares_x = [&](const Series& series) { return series.x == chart.series.front().x; };
  Sheet sheet{{chart.x.label.toStdString()}};
  if (!chart.series.empty() && std::ranges::all_of(chart.series, shares_x)) {
    for (const double x : chart.series.front().x) sheet.rows.push_back({x});
    for (const Series& series : chart.series) {
      sheet.columns.push_back(name(series));
      for (std::size_t i = 0; i < series.y.size(); ++i) sheet.rows[i].emplace_back(series.y[i]);
    }
    return sheet;
  }
  sheet.columns = {"series", chart.x.label.toStdString(), chart.y.label.toStdString()};
  for (const Series& series : chart.series) {
    for (std::size_t i = 0; i < series.x.size(); ++i) {
      sheet.rows.push_back({name(series), series.x[i], series.y[i]});
    }
  }
  return sheet;
}

Figure to_figure(Chart chart, std::optional<Sheet> numbers) {
  if (!numbers) numbers = to_sheet(chart);
  for (Marker& marker : chart.markers) marker.draggable = false;
  const auto paint = [chart](QPainter& painter, const QRectF& area) {
    Canvas canvas(chart);
    canvas.lay_out(area, figure_font(13));
    canvas.paint_data(painter, light_colours());
    canvas.paint_markers(painter, light_colours());
  };
  Figure figure{chart.title, {692, 422}, paint, chart.credit, std::move(numbers), chart.caption};
  figure.is_chart = true;
  return figure;
}

}  // namespace eigenface::ui
