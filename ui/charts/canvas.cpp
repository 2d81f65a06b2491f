#include "ui/charts/canvas.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStyle>
#include <QtMath>
#include <algorithm>
#include <cmath>

#include "ui/charts/series_painter.h"

namespace eigenface::ui {

namespace {

constexpr double kUsualLineHeight = 17;
constexpr int kLegendSample = 24;
constexpr int kLegendGap = 6;

double widest(const std::vector<Scale::Tick>& ticks, const QFontMetricsF& metrics) {
  double width = 0;
  for (const Scale::Tick& tick : ticks)
    width = std::max(width, metrics.horizontalAdvance(tick.text));
  return width;
}

/// As many of the names as have room.
std::vector<Scale::Tick> named_ticks(const QStringList& names, double width,
                                     const QFontMetricsF& metrics) {
  std::vector<Scale::Tick> ticks;
  for (int i = 0; i < names.size(); ++i) ticks.push_back({1.0 * i, names[i]});
  const int stride =
      qCeil((widest(ticks, metrics) + kLegendGap) * static_cast<double>(names.size()) / width);
  std::erase_if(ticks,
                [stride](const Scale::Tick& tick) { return qRound(tick.value) % stride != 0; });
  return ticks;
}

}  // namespace

void paint_axis_labels(QPainter& painter, const QRectF& area, const QRectF& plot,
                       const QString& across, const QString& up) {
  constexpr int kFlags = Qt::AlignCenter | Qt::TextDontClip;
  const double line = painter.fontMetrics().height();
  painter.drawText(QRectF(plot.left(), area.bottom() - line, plot.width(), line), kFlags, across);
  paint_upward(painter, {area.left(), plot.top(), line, plot.height()}, kFlags,
               painter.fontMetrics().elidedText(up, Qt::ElideRight, qRound(plot.height())));
}

void paint_upward(QPainter& painter, const QRectF& box, int flags, const QString& text) {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  painter.drawText(QRectF({}, box.size().transposed()), flags, text);
  painter.restore();
}

void Canvas::fit_axes() {
  std::vector<double> across;
  std::vector<double> up;
  for (const Series& series : chart_.series) {
    across.insert(across.end(), series.x.begin(), series.x.end());
    up.insert(up.end(), series.y.begin(), series.y.end());
    if (series.style != Series::Style::Bars || series.x.empty()) continue;
    const auto [first, last] = std::ranges::minmax(series.x);
    across.insert(across.end(), {first - bar_width(series) / 2, last + bar_width(series) / 2});
    up.push_back(0);
  }
  for (const Marker& marker : chart_.markers)
    (marker.orientation == Qt::Vertical ? across : up).push_back(marker.value);
  x_ = Scale(chart_.x, across, 0.02);
  y_ = Scale(chart_.y, up, 0.06);
}

void Canvas::lay_out(const QRectF& area, const QFont& font) {
  const QFontMetricsF metrics(font);
  const double line = metrics.height();
  area_ = area;
  font_ = font;
  zoom_ = std::max(1.0, line / kUsualLineHeight);
  lay_out_legend(metrics);
  const double below = line + 4 + (chart_.x.label.isEmpty() ? 0 : line + 2);
  plot_ = area_.adjusted(0, line / 2, -line, -below);
  plot_.setHeight(std::max(1.0, plot_.height()));
  y_ticks_ = y_.ticks(std::clamp(qRound(plot_.height() / (1.6 * line)), 3, 8));
  plot_.setLeft(area.left() + (chart_.y.label.isEmpty() ? 0 : line + 4) +
                widest(y_ticks_, metrics) + 6);
  plot_.setWidth(std::max(1.0, plot_.width()));
  const double label = widest(x_.ticks(10), metrics) + 1.5 * line;
  x_ticks_ = x_.ticks(std::clamp(qRound(plot_.width() / label), 2, 10));
  if (!chart_.x.names.isEmpty()) x_ticks_ = named_ticks(chart_.x.names, plot_.width(), metrics);
  x_.place(plot_.left(), plot_.right());
  y_.place(plot_.bottom(), plot_.top());
}

void Canvas::paint_data(QPainter& painter, const Colours& scheme) const {
  painter.save();
  painter.setFont(font_);
  painter.setRenderHint(QPainter::Antialiasing, false);
  paint_axes(painter, scheme);
  for (const Region& region : chart_.regions) paint_region(painter, scheme, region);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_legend(painter, scheme);
  // A line or a point on the edge is drawn whole.
  painter.setClipRect(plot_ + QMarginsF(3, 3, 3, 3) * zoom_, Qt::IntersectClip);
  for (const Series& series : chart_.series) paint_series(painter, series, scheme, zoom_, x_, y_);
  painter.restore();
}

void Canvas::paint_axes(QPainter& painter, const Colours& scheme) const {
  const double line = QFontMetricsF(font_).height();
  const auto paint_tick = [&](const Scale::Tick& tick, const QLineF& grid, const QRectF& box,
                              int flags) {
    painter.setPen(tick.value == 0 ? scheme.border : scheme.sunken);
    painter.drawLine(grid);
    painter.setPen(scheme.muted);
    painter.drawText(box, flags | Qt::TextDontClip, tick.text);
  };
  for (const Scale::Tick& tick : x_ticks_) {
    const double at = x_.to_pixel(tick.value);
    paint_tick(tick, {at, plot_.top(), at, plot_.bottom()}, {at - 1, plot_.bottom() + 4, 2, line},
               Qt::AlignCenter);
  }
  for (const Scale::Tick& tick : y_ticks_) {
    const double at = y_.to_pixel(tick.value);
    paint_tick(tick, {plot_.left(), at, plot_.right(), at},
               {plot_.left() - 7, at - line / 2, 2, line}, Qt::AlignRight);
  }
  painter.setPen(scheme.border);
  painter.drawPolyline(QPolygonF{plot_.topLeft(), plot_.bottomLeft(), plot_.bottomRight()});
  painter.setPen(scheme.muted);
  paint_axis_labels(painter, area_, plot_, chart_.x.label, chart_.y.label);
}

void Canvas::paint_region(QPainter& painter, const Colours& scheme, const Region& region) const {
  const QRectF tinted(QPointF(x_.pixel_within(region.left), y_.pixel_within(region.top)),
                      QPointF(x_.pixel_within(region.right), y_.pixel_within(region.bottom)));
  painter.fillRect(tinted, faded(scheme.ink(region.ink), 0.13));
  painter.setPen(scheme.muted);
  // Labels keep to the plot's edge, away from the markers and the points around them.
  const Qt::Alignment edge = std::isinf(region.top) ? Qt::AlignTop : Qt::AlignBottom;
  const QRectF room = tinted.adjusted(6, 3, -3, -3);
  if (painter.fontMetrics().horizontalAdvance(region.label) <= room.width())
    painter.drawText(room, Qt::AlignHCenter | edge, region.label);
}

void Canvas::paint_markers(QPainter& painter, const Colours& scheme) const {
  painter.save();
  painter.setFont(font_);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Marker& marker : chart_.markers) {
    if (scale_of(marker).contains(marker.value)) paint_marker(painter, scheme, marker);
  }
  painter.restore();
}

void Canvas::paint_marker(QPainter& painter, const Colours& scheme, const Marker& marker) const {
  const double at = scale_of(marker).to_pixel(marker.value);
  const bool vertical = marker.orientation == Qt::Vertical;
  const QLineF line = vertical ? QLineF(at, plot_.top(), at, plot_.bottom())
                               : QLineF(plot_.left(), at, plot_.right(), at);
  painter.setPen(
      QPen(scheme.ink(marker.ink), 1.2 * zoom_, marker.draggable ? Qt::SolidLine : Qt::DashLine));
  painter.drawLine(line);
  painter.setBrush(scheme.surface);
  if (marker.draggable) painter.drawEllipse(line.center(), 5 * zoom_, 5 * zoom_);
  if (marker.label.isEmpty()) return;

  QRectF label({}, painter.fontMetrics().size(0, marker.label) + QSize(6, 0));
  label.moveBottomLeft(vertical ? line.center() + QPointF(7, -4) * zoom_
                                : line.p2() - QPointF(label.width(), 2));
  if (label.right() > plot_.right() + 1) label.moveRight(at - 7 * zoom_);
  if (label.top() < plot_.top()) label.moveTop(at + 2);
  painter.fillRect(label, faded(scheme.surface, 0.75));
  painter.drawText(label, Qt::AlignCenter, marker.label);
}

void Canvas::lay_out_legend(const QFontMetricsF& metrics) {
  named_.clear();
  double text = 0;
  for (const Series& series : chart_.series) {
    if (series.name.isEmpty()) continue;
    named_.push_back(&series);
    text = std::max(text, metrics.horizontalAdvance(series.name));
  }
  const int count = static_cast<int>(named_.size());
  if (count < 2) return named_.clear();
  // Long names are cut, so that no more than four rows take room from the plot.
  const int widest = qRound(area_.width()) / ((count + 3) / 4);
  legend_cell_ = {
      std::clamp(qRound(kLegendSample * zoom_ + text) + 3 * kLegendGap, 1, std::max(1, widest)),
      qCeil(metrics.height())};
  const int fitting = std::max(1, qRound(area_.width()) / legend_cell_.width());
  const int rows = (count + fitting - 1) / fitting;
  legend_columns_ = (count + rows - 1) / rows;
  area_.setBottom(area_.bottom() - rows * legend_cell_.height() - kLegendGap);
}

void Canvas::paint_legend(QPainter& painter, const Colours& scheme) const {
  const QPoint corner(qRound(area_.center().x()) - legend_columns_ * legend_cell_.width() / 2,
                      qRound(area_.bottom()) + 2);
  for (int i = 0; i < std::ssize(named_); ++i) {
    const QPoint offset(i % legend_columns_ * legend_cell_.width() + kLegendGap,
                        i / legend_columns_ * legend_cell_.height() + kLegendGap / 2);
    const QRectF sample(corner + offset, QSizeF(kLegendSample * zoom_, legend_cell_.height()));
    paint_sample(painter, *named_[i], scheme, zoom_, sample);
    const QRectF room(sample.right() + kLegendGap, sample.top(),
                      legend_cell_.width() - sample.width() - kLegendGap, sample.height());
    painter.setPen(scheme.text);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(named_[i]->name, Qt::ElideMiddle, qRound(room.width())));
  }
}

}  // namespace eigenface::ui
