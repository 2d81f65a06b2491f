#pragma once

#include "ui/pages/learn/parts/scene_view.h"

namespace eigenface::ui {

/// A scene in three dimensions, turned about its origin. There is no perspective, so the screen
/// shows a true projection on a plane. Rebuilt points lie in the plane of the first two arrows.
class SpaceView : public SceneView {
  Q_OBJECT
  Q_PROPERTY(QPointF state READ angles WRITE set_angles)

 public:
  explicit SpaceView(const QString& title);

  /// In degrees: about the upright axis, and above the floor.
  QPointF angles() const { return angles_; }
  void set_angles(QPointF angles);
  void look_from(Vector eye);
  /// The unit vector that points out of the screen.
  Vector eye() const { return eye_; }
  QPointF to_pixel(Vector place) const override;

 private:
  void fit() override;
  void drag(QPointF from, QPointF to) override;
  void nudge(QPoint direction) override { drag({}, 12.5 * QPointF(direction)); }
  void draw(QPainter& painter) const override;
  void draw_axis(QPainter& painter, int axis) const;
  void draw_plane(QPainter& painter) const;
  void draw_point(QPainter& painter, int index) const;

  QPointF angles_;
  Vector right_;
  Vector up_;
  Vector eye_;
  double reach_ = 1;  ///< Of the furthest point.
};

}  // namespace eigenface::ui
