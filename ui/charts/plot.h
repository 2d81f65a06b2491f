#pragma once

#include <QPixmap>
#include <QPointF>
#include <QWidget>

#include "ui/charts/canvas.h"
#include "ui/charts/chart.h"

namespace eigenface::ui {

/// Shows a `Chart` in the theme's colours, with Save (PNG, PDF, SVG, CSV) and Copy. The arrow keys
/// move its first draggable marker of each direction.
class Plot : public QWidget {
  Q_OBJECT

 public:
  Plot();

  /// Its caption becomes the tooltip. The axes keep their ranges while a marker is being dragged.
  void set_chart(Chart chart);
  const Chart& chart() const { return chart_; }
  /// Much quicker than `set_chart`, since the data is not drawn again.
  void move_marker(int index, double value, const QString& label);

  /// Between the axes' values and the widget's pixels.
  QPointF to_pixel(QPointF value) const { return canvas_.to_pixel(value); }
  QPointF to_value(QPointF pixel) const { return canvas_.to_value(pixel); }

  QSize sizeHint() const override { return {320, 200}; }
  QSize minimumSizeHint() const override { return {140, 100}; }

 signals:
  /// By the user. `index` counts in `chart().markers`.
  void marker_moved(int index, double value);
  /// A press away from any draggable marker, in the axes' values.
  void clicked(QPointF value);
  /// Either of those on a plot against k, to the nearest whole x.
  void count_picked(int count);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void redraw();
  int marker_near(QPointF pixel) const;
  void drag_marker(int index, double value);

  Chart chart_;
  Canvas canvas_{chart_};
  QPixmap data_;  ///< All but the markers. Null when it must be drawn again.
  int dragged_ = -1;
};

}  // namespace eigenface::ui
