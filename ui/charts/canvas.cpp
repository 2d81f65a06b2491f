#include "ui/charts/canvas.h"

#include <algorithm>
#include <cmath>

namespace eigenface::ui {

namespace {

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

class Ticker : public QCPAxisTicker {
 public:
  explicit Ticker(Axis::Scale scale) : scale_(scale) { setTickCount(4); }

 protected:
  double getTickStep(const QCPRange& range) override {
    const double step = QCPAxisTicker::getTickStep(range);
    return scale_ == Axis::Scale::Whole ? std::max(1.0, std::floor(step)) : step;
  }

  QString getTickLabel(double tick, const QLocale& locale, QChar, int) override {
    if (scale_ == Axis::Scale::Percent) return locale.toString(100 * tick, 'g', 6) + '%';
    return locale.toString(tick, 'g', 7);
  }

 private:
  Axis::Scale scale_;
};

class PowerTicker : public QCPAxisTickerLog {
 protected:
  // QCustomPlot sets 1e+06 as a power, but not the 1E+06 of most locales.
  QString getTickLabel(double tick, const QLocale&, QChar format, int precision) override {
    return QCPAxisTickerLog::getTickLabel(tick, QLocale::c(), format, precision);
  }
};

/// The pixel of a value, which may be infinite, kept within the plot.
double pixel_within(const QCPAxis& axis, double value) {
  return axis.coordToPixel(std::clamp(value, axis.range().lower, axis.range().upper));
}

QCPScatterStyle point_style(const Series& series, const QColor& colour) {
  using Style = Series::Style;
  const double size = series.size > 0 && series.style != Style::LineAndPoints ? series.size : 6;
  if (series.style == Style::Rings)
    return {QCPScatterStyle::ssCircle, QPen(colour, 1.5), Qt::NoBrush, size};
  if (series.style == Style::Crosses)
    return {QCPScatterStyle::ssCross, QPen(colour, 1.5), Qt::NoBrush, size};
  if (series.style == Style::Line || series.style == Style::Dashed) return {};
  return {QCPScatterStyle::ssCircle, QPen(Qt::NoPen), colour, size};
}

}  // namespace

class Canvas::Regions : public QCPLayerable {
 public:
  explicit Regions(Canvas* canvas) : QCPLayerable(canvas, "grid"), canvas_(*canvas) {}

 protected:
  void applyDefaultAntialiasingHint(QCPPainter*) const override {}

  void draw(QCPPainter* painter) override {
    const QCPAxis& x = *canvas_.xAxis;
    const QCPAxis& y = *canvas_.yAxis;
    painter->setFont(canvas_.font_);
    for (const Region& region : canvas_.regions_) {
      const QRectF area(QPointF(pixel_within(x, region.left), pixel_within(y, region.top)),
                        QPointF(pixel_within(x, region.right), pixel_within(y, region.bottom)));
      painter->fillRect(area, faded(canvas_.scheme_.ink(region.ink), 0.13));
      painter->setPen(canvas_.scheme_.muted);
      // Labels keep to the plot's edge, away from the markers and the points around them.
      const Qt::Alignment edge = std::isinf(region.top) ? Qt::AlignTop : Qt::AlignBottom;
      const QRectF room = area.adjusted(6, 3, -3, -3);
      if (painter->fontMetrics().horizontalAdvance(region.label) <= room.width())
        painter->drawText(room, Qt::AlignLeft | edge, region.label);
    }
  }

 private:
  Canvas& canvas_;
};

class Canvas::Markers : public QCPLayerable {
 public:
  explicit Markers(Canvas* canvas) : QCPLayerable(canvas, "overlay"), canvas_(*canvas) {}

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
    painter->setAntialiasing(true);
  }

  void draw(QCPPainter* painter) override {
    painter->setFont(canvas_.font_);
    for (const Marker& marker : canvas_.markers_) {
      if (canvas_.axis_of(marker)->range().contains(marker.value)) draw_marker(*painter, marker);
    }
  }

 private:
  void draw_marker(QCPPainter& painter, const Marker& marker) const {
    const QRectF plot = canvas_.axisRect()->rect();
    const double at = canvas_.axis_of(marker)->coordToPixel(marker.value);
    const bool vertical = marker.orientation == Qt::Vertical;
    const QLineF line = vertical ? QLineF(at, plot.top(), at, plot.bottom())
                                 : QLineF(plot.left(), at, plot.right(), at);
    const QColor colour = canvas_.scheme_.ink(marker.ink);
    painter.setPen(QPen(colour, 1.2, marker.draggable ? Qt::SolidLine : Qt::DashLine));
    painter.drawLine(line);
    painter.setBrush(canvas_.scheme_.surface);
    if (marker.draggable) painter.drawEllipse(line.center(), 5, 5);
    if (marker.label.isEmpty()) return;

    QRectF label({}, painter.fontMetrics().size(0, marker.label) + QSize(6, 0));
    label.moveBottomLeft(vertical ? line.center() + QPointF(7, -4)
                                  : line.p2() - QPointF(label.width(), 2));
    if (label.right() > plot.right() + 1) label.moveRight(at - 7);
    if (label.top() < plot.top()) label.moveTop(at + 2);
    painter.fillRect(label, faded(canvas_.scheme_.surface, 0.75));
    painter.drawText(label, Qt::AlignCenter, marker.label);
  }

  Canvas& canvas_;
};

Canvas::Canvas(QWidget* parent) : QCustomPlot(parent) {
  new Regions(this);
  new Markers(this);
  moveLayer(layer("legend"), layer("overlay"));
  setAutoAddPlottableToLegend(false);
  // Drawing a wide curve segment by segment is several times quicker than as one path.
  setPlottingHint(QCP::phFastPolylines);
  // Several plots then share one painting of the window.
  setPlottingHint(QCP::phImmediateRefresh, false);
}

void Canvas::show_chart(const Chart& chart, const Colours& scheme, const QFont& font,
                        bool fit_axes) {
  scheme_ = scheme;
  font_ = font;
  font_.setPointSizeF(font.pointSizeF() * 0.9);
  // Room for half of the topmost tick label.
  axisRect()->setMinimumMargins({4, QFontMetrics(font_).height() / 2 + 1, 16, 4});
  regions_ = chart.regions;
  markers_ = chart.markers;
  setBackground(scheme.surface);
  clearPlottables();
  style_axis(*xAxis, chart.x);
  style_axis(*yAxis, chart.y);
  style_legend(chart);
  for (const Series& series : chart.series) add_series(series);
  if (!fit_axes) return;
  fit_axis(*xAxis, chart.x, chart.markers);
  fit_axis(*yAxis, chart.y, chart.markers);
}

void Canvas::show_markers(const std::vector<Marker>& markers) {
  markers_ = markers;
  // A new chart is already waiting to be drawn, and its markers with it.
  if (hasInvalidatedPaintBuffers()) return replot(rpQueuedReplot);
  layer("overlay")->replot();
}

void Canvas::style_axis(QCPAxis& axis, const Axis& wanted) {
  const bool log = wanted.scale == Axis::Scale::Log;
  axis.setScaleType(log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  axis.setTicker(QSharedPointer<QCPAxisTicker>(log ? static_cast<QCPAxisTicker*>(new PowerTicker)
                                                   : new Ticker(wanted.scale)));
  axis.setNumberFormat(log ? "eb" : "g");
  axis.setNumberPrecision(0);
  axis.setLabel(wanted.label);
  axis.setLabelFont(font_);
  axis.setLabelColor(scheme_.muted);
  axis.setLabelPadding(3);
  axis.setTickLabelFont(font_);
  axis.setTickLabelColor(scheme_.muted);
  axis.setBasePen(QPen(scheme_.border));
  axis.setTickPen(Qt::NoPen);
  axis.setSubTicks(false);
  axis.grid()->setPen(QPen(scheme_.sunken, 0));
  axis.grid()->setZeroLinePen(QPen(scheme_.border, 0));
}

void Canvas::fit_axis(QCPAxis& axis, const Axis& wanted, const std::vector<Marker>& markers) {
  const bool log = wanted.scale == Axis::Scale::Log;
  axis.setRange(log ? 1 : 0, log ? 10 : 1);
  axis.rescale();
  QCPRange range = axis.range();
  for (const Marker& marker : markers) {
    const bool drawable = std::isfinite(marker.value) && (!log || marker.value > 0);
    if (axis_of(marker) == &axis && drawable) range.expand(marker.value);
  }
  const double margin = &axis == yAxis ? 0.06 : 0.02;
  if (log) {
    const double factor = std::pow(range.upper / range.lower, margin);
    range = {range.lower / factor, range.upper * factor};
  } else {
    range = {range.lower - margin * range.size(), range.upper + margin * range.size()};
  }
  axis.setRange(wanted.minimum.value_or(range.lower), wanted.maximum.value_or(range.upper));
}

void Canvas::style_legend(const Chart& chart) {
  const auto named = [](const Series& series) { return !series.name.isEmpty(); };
  legend->setVisible(std::ranges::count_if(chart.series, named) > 1);
  legend->setFont(font_);
  legend->setTextColor(scheme_.text);
  legend->setBrush(faded(scheme_.surface, 0.85));
  legend->setBorderPen(Qt::NoPen);
  legend->setIconSize(20, 12);
  legend->setRowSpacing(0);
  legend->setMargins({4, 2, 4, 2});
  axisRect()->insetLayout()->setMargins({4, 2, 2, 4});
  axisRect()->insetLayout()->setInsetAlignment(0, chart.legend);
}

void Canvas::add_series(const Series& series) {
  using Style = Series::Style;
  const QVector<double> x(series.x.begin(), series.x.end());
  QVector<double> y(series.y.begin(), series.y.end());
  // QCustomPlot leaves a gap at NaN, but cannot scale an axis to infinity.
  std::ranges::replace_if(
      y, [](double value) { return std::isinf(value); }, qQNaN());
  const QColor colour = faded(scheme_.ink(series.ink), series.opacity);
  QCPAbstractPlottable* drawn = nullptr;
  if (series.style == Style::Bars) {
    auto* bars = new QCPBars(xAxis, yAxis);
    bars->setData(x, y);
    bars->setWidth(0.85 * (x.size() > 1 ? std::abs(x[1] - x[0]) : 1));
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    drawn = bars;
  } else {
    QCPGraph* graph = addGraph();
    graph->setData(x, y, std::ranges::is_sorted(series.x));
    const bool joined = series.style < Style::Bars;
    graph->setLineStyle(joined ? QCPGraph::lsLine : QCPGraph::lsNone);
    graph->setPen(QPen(colour, joined && series.size > 0 ? series.size : 2,
                       series.style == Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    graph->setScatterStyle(point_style(series, colour));
    drawn = graph;
  }
  drawn->setName(series.name);
  if (!series.name.isEmpty()) drawn->addToLegend();
}

void Canvas::add_text_row(int row, const QString& text, const QFont& font, const QColor& colour) {
  if (text.isEmpty()) return;
  auto* element = new QCPTextElement(this, text, font);
  element->setTextColor(colour);
  element->setMargins({4, 4, 4, 2});
  plotLayout()->insertRow(row);
  plotLayout()->addElement(row, 0, element);
}

void Canvas::paint_figure(const Chart& chart, QPaintDevice& device, QSize size, bool vector) {
  QFont font = QGuiApplication::font();
  font.setPointSize(11);
  Canvas canvas;
  canvas.show_chart(chart, light_colours(), font);
  font.setPointSize(7);
  canvas.add_text_row(1, chart.credit, font, light_colours().muted);
  font.setPointSize(12);
  font.setWeight(QFont::DemiBold);
  canvas.add_text_row(0, chart.title, font, light_colours().text);
  canvas.plotLayout()->setMargins({8, 6, 8, 6});

  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized, vector);
  painter.setMode(QCPPainter::pmNonCosmetic);
  canvas.toPainter(&painter, size.width(), size.height());
}

}  // namespace eigenface::ui
