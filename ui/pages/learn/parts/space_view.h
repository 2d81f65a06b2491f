#pragma once

#include <QStringList>
#include <array>
#include <optional>
#include <vector>

#include "core/lessons/space.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

/// What a lesson draws in three dimensions, about the mean.
struct SpaceScene {
  struct Arrow {
    lessons::Vector3 direction;
    QString symbol;
    Ink ink = Ink::Text;
  };

  std::vector<lessons::Vector3> points;
  QStringList axis_names;
  std::vector<Arrow> arrows{};
  /// Two orthonormal directions. The points are joined to their plane by their residuals.
  std::optional<std::array<lessons::Vector3, 2>> plane{};
  std::optional<int> ringed{};
};

/// A cloud that is turned by dragging, or by Shift and an arrow. There is no perspective, so the
/// screen shows a true projection on a plane.
class SpaceView : public Sketch {
  Q_OBJECT
  Q_PROPERTY(QPointF state MEMBER angles_)

 public:
  explicit SpaceView(const QString& title);

  void set_scene(SpaceScene scene);
  /// In degrees: about the upright axis, and above the floor.
  QPointF angles() const { return angles_; }
  void set_angles(QPointF angles);
  /// Looks from this direction.
  void look_from(const lessons::Vector3& eye);
  /// The unit vector that points out of the screen.
  lessons::Vector3 eye() const { return screen_axes()[2]; }

 signals:
  /// By the user.
  void turned();

 protected:
  void draw(QPainter& painter) const override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  /// Right, up and out.
  std::array<lessons::Vector3, 3> screen_axes() const;
  QPointF to_pixel(const lessons::Vector3& point) const;
  void turn_by(QPointF pixels);
  void draw_box(QPainter& painter) const;
  void draw_plane(QPainter& painter) const;
  void draw_point(QPainter& painter, const lessons::Vector3& point) const;
  lessons::Vector3 shadow_of(const lessons::Vector3& point) const;

  SpaceScene scene_;
  double reach_ = 1;  ///< Of the furthest point.
  QPointF angles_{-25, 18};
  QPointF grip_;
};

}  // namespace eigenface::ui
