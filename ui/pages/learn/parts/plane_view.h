#pragma once

#include "ui/charts/canvas.h"
#include "ui/pages/learn/parts/scene_view.h"

namespace eigenface::ui {

/// A scene in the plane. Both axes have one scale, so right angles look right.
class PlaneView : public SceneView {
  Q_OBJECT

 public:
  using SceneView::SceneView;

  QPointF to_pixel(Vector place) const override;
  /// The position in the scene of the point that is drawn nearest to this place.
  int nearest_point(Vector place) const;

 signals:
  /// By a click, or by Shift and an arrow from the ring or else the first arrow's tip.
  void picked(eigenface::lessons::Vector place);

 protected:
  /// The nearest place inside the plot.
  Vector to_place(QPointF pixel) const;
  const QRectF& plot_area() const { return canvas_.plot(); }
  virtual void draw_scene(QPainter& painter) const;

 private:
  void fit() override;
  void drag(QPointF /*from*/, QPointF to) override { emit picked(to_place(to)); }
  void nudge(QPoint direction) override;
  void draw(QPainter& painter) const override;
  void draw_pictures(QPainter& painter) const;
  void draw_names(QPainter& painter) const;

  Chart axes_;
  Canvas canvas_{axes_};
};

}  // namespace eigenface::ui
