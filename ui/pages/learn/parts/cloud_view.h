#pragma once

#include <QTransform>
#include <optional>
#include <vector>

#include "core/lessons/cloud.h"
#include "ui/pages/learn/parts/sketch.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// What a lesson draws over the cloud.
struct CloudOverlay {
  struct Arrow {
    Point vector;
    QString label;
    Ink ink = Ink::Text;
  };

  Point origin;
  std::vector<Arrow> arrows{};  ///< From the origin, to scale, each with its line.
  lessons::Cloud rebuilt{};     ///< Joined to the points by their residuals.
  bool turnable = false;        ///< The first arrow's line has a handle.
  bool shows_zero = false;      ///< Zooms out to take in (0, 0).
};

/// The pilots, to drag, add and remove. Both axes have one scale, so right angles look right.
class CloudView : public Sketch {
  Q_OBJECT

 public:
  CloudView();

  const lessons::Cloud& cloud() const { return cloud_; }
  /// Back to the made-up table.
  void reset();
  void set_overlay(CloudOverlay overlay);

  QPointF to_pixel(Point point) const;
  /// Where the first arrow's line can be gripped. There is another opposite.
  QPointF handle() const;

 signals:
  void cloud_changed();
  void turned(double degrees);

 protected:
  void draw(QPainter& painter) const override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QRectF plot_area() const;
  QTransform to_screen() const;
  Point to_point(QPointF pixel) const;
  std::optional<std::size_t> point_near(QPointF pixel) const;
  bool grips_line(QPointF pixel) const;
  void add_point(Point point);
  void move_point(QPointF pixel);
  void remove_point();

  void draw_axes(QPainter& painter) const;
  void draw_points(QPainter& painter) const;
  void draw_arrow(QPainter& painter, const CloudOverlay::Arrow& arrow) const;

  lessons::Cloud cloud_;
  CloudOverlay overlay_;
  std::size_t current_ = 0;  ///< The point that the pointer or the keys move.
  enum class Drag { None, Point, Line } drag_ = Drag::None;
};

}  // namespace eigenface::ui
