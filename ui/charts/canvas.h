#pragma once

#include <qcustomplot.h>

#include "ui/charts/chart.h"

namespace eigenface::ui {

/// Draws a `Chart` with QCustomPlot. Only this folder includes it: pages use `Plot`.
class Canvas : public QCustomPlot {
 public:
  explicit Canvas(QWidget* parent = nullptr);

  /// Without `fit_axes` the ranges stay as they are, as a drag needs.
  void show_chart(const Chart& chart, const Colours& scheme, const QFont& font,
                  bool fit_axes = true);
  /// Redraws only the layer that holds the markers.
  void show_markers(const std::vector<Marker>& markers);

  QCPAxis* axis_of(const Marker& marker) const {
    return marker.orientation == Qt::Vertical ? xAxis : yAxis;
  }

  static void paint_figure(const Chart& chart, QPaintDevice& device, QSize size, bool vector);

 private:
  class Regions;
  class Markers;

  void style_axis(QCPAxis& axis, const Axis& wanted);
  void fit_axis(QCPAxis& axis, const Axis& wanted, const std::vector<Marker>& markers);
  void style_legend(const Chart& chart);
  void add_series(const Series& series);
  void add_text_row(int row, const QString& text, const QFont& font, const QColor& colour);

  Colours scheme_;
  QFont font_;
  std::vector<Region> regions_;
  std::vector<Marker> markers_;
};

}  // namespace eigenface::ui
