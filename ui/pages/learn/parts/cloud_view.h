#pragma once

#include "ui/pages/learn/parts/plane_view.h"

namespace eigenface::ui {

/// The pilots, to drag, add and remove. Each arrow is drawn with its whole line.
class CloudView : public PlaneView {
  Q_OBJECT
  Q_PROPERTY(eigenface::lessons::Cloud state READ cloud WRITE set_cloud)

 public:
  CloudView();

  const Cloud& cloud() const { return cloud_; }
  void set_cloud(Cloud cloud);
  /// Back to the made-up table.
  void reset();
  /// The pilots alone, about their mean, for a lesson to add to.
  Scene plain_scene() const;
  /// Where the first arrow's line can be gripped, on the side 1 or -1.
  Vector handle(int side) const { return scene().origin + 3 * side * scene().arrows[0].vector; }

  bool turnable = false;  ///< The first arrow's line has handles.
  /// What lies under the points: the circle on which w ends, the rectangle that each point spans
  /// with the origin, or the ellipse whose half-axes are the two arrows.
  enum class Guide { UnitCircle, Products, Ellipse } guide = Guide::UnitCircle;

 signals:
  void turned(double degrees);

 private:
  void drag(QPointF from, QPointF to) override;
  void nudge(QPoint direction) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void draw_scene(QPainter& painter) const override;
  void draw_guide(QPainter& painter) const;

  bool is_near(Vector place, QPointF pixel) const;
  bool grips_point(QPointF pixel) const;
  bool grips_line(QPointF pixel) const;
  void add_point(Vector place);
  void remove_point();

  Cloud cloud_;
  std::size_t current_ = 0;  ///< The point that the pointer or the keys move.
  enum class Drag { None, Point, Line } drag_ = Drag::None;
};

}  // namespace eigenface::ui
