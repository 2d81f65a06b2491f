#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QRectF>
#include <algorithm>

#include "ui/charts/chart.h"
#include "ui/charts/scale.h"

namespace eigenface::ui {

/// Writes the labels of two axes along the bottom and the left of `area`, centred on `plot`.
void paint_axis_labels(QPainter& painter, const QRectF& area, const QRectF& plot,
                       const QString& across, const QString& up);

/// Writes text that runs upward in `box`.
void paint_upward(QPainter& painter, const QRectF& box, int flags, const QString& text);

/// What the pointer is at: the position of the item that is least `away`, or -1 if out of reach.
template <typename Item, typename Distance>
int nearest_within(double reach, const std::vector<Item>& items, Distance away) {
  const auto nearest = std::ranges::min_element(items, {}, away);
  if (nearest == items.end() || away(*nearest) >= reach) return -1;
  return static_cast<int>(nearest - items.begin());
}

/// Draws a `Chart`, which must outlive it, on any painter: a widget, a picture, a PDF or an SVG.
class Canvas {
 public:
  explicit Canvas(const Chart& chart) : chart_(chart) { fit_axes(); }

  /// Takes the axes' ranges from the chart as it is now. `lay_out` must follow.
  void fit_axes();
  /// Comes before all that follows. Lines and points grow with a large font.
  void lay_out(const QRectF& area, const QFont& font);

  /// The part within the axes.
  const QRectF& plot() const { return plot_; }
  const Scale& x() const { return x_; }
  const Scale& y() const { return y_; }
  /// Between the axes' values and pixels.
  QPointF to_pixel(QPointF value) const { return {x_.to_pixel(value.x()), y_.to_pixel(value.y())}; }
  QPointF to_value(QPointF pixel) const { return {x_.to_value(pixel.x()), y_.to_value(pixel.y())}; }
  const Scale& scale_of(const Marker& marker) const {
    return marker.orientation == Qt::Vertical ? x_ : y_;
  }

  /// The regions, the axes, the series and the legend.
  void paint_data(QPainter& painter, const Colours& scheme) const;
  /// They go on top, and are quick to draw again.
  void paint_markers(QPainter& painter, const Colours& scheme) const;

 private:
  void paint_region(QPainter& painter, const Colours& scheme, const Region& region) const;
  void paint_axes(QPainter& painter, const Colours& scheme) const;
  void paint_marker(QPainter& painter, const Colours& scheme, const Marker& marker) const;
  /// Takes its room from the bottom of `area_`.
  void lay_out_legend(const QFontMetricsF& metrics);
  void paint_legend(QPainter& painter, const Colours& scheme) const;

  const Chart& chart_;
  Scale x_;
  Scale y_;
  std::vector<Scale::Tick> x_ticks_;
  std::vector<Scale::Tick> y_ticks_;
  QRectF area_;
  QRectF plot_;
  std::vector<const Series*> named_;
  QSize legend_cell_;
  int legend_columns_ = 1;
  QFont font_;
  double zoom_ = 1;
};

}  // namespace eigenface::ui
