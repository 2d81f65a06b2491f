#include "ui/charts/chart.h"

#include <QBuffer>
#include <QPdfWriter>
#include <algorithm>
#include <numeric>

#include "core/base/files.h"
#include "ui/charts/canvas.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

namespace {

std::string chart_pdf(const Chart& chart, QSize size) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(chart.title);
  writer.setResolution(96);
  writer.setPageSize(QPageSize(QSizeF(size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  Canvas::paint_figure(chart, writer, size, true);
  return buffer.data().toStdString();
}

}  // namespace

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

QImage chart_image(const Chart& chart, QSize size) {
  QImage image(size * 2, QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  Canvas::paint_figure(chart, image, size, false);
  image.setDevicePixelRatio(1);
  return image;
}

void save_chart(const Chart& chart, const std::filesystem::path& path, QSize size) {
  const QString extension = to_qstring(path.extension()).toLower();
  if (extension == ".csv") return write_file(path, to_csv(to_sheet(chart)));
  if (extension == ".pdf") return write_file(path, chart_pdf(chart, size));
  write_png(chart_image(chart, size), path);
}

}  // namespace eigenface::ui
