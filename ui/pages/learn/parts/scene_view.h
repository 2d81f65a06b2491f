#pragma once

#include <QStringList>
#include <algorithm>
#include <optional>
#include <vector>

#include "core/lessons/cloud.h"
#include "ui/pages/learn/parts/sketch.h"

namespace eigenface::ui {

using lessons::Cloud;
using lessons::Vector;

struct Arrow {
  Vector vector;
  QString symbol;  ///< In the notation of `typeset`. Without one, a plane writes its `name`.
  Ink ink = Ink::Text;
  QString name{};
};

/// Points, and what a lesson draws over them.
struct Scene {
  Cloud points{};
  QStringList axes{};           ///< Their names.
  std::vector<Arrow> arrows{};  ///< From the origin.
  Vector origin{};
  Cloud rebuilt{};  ///< Joined to the points by their residuals.
  std::optional<Vector> ring{};

  // For a plane only.
  QRectF frame{};                  ///< What must be in view; by default, everything.
  std::vector<int> kinds{};        ///< Each point's colour, as `Ink` counts.
  QStringList legend{};            ///< The kinds' names.
  std::vector<QImage> pictures{};  ///< Drawn in place of the points, where there is room.
};

/// Shows a scene, which is handled by the pointer or by Shift and an arrow.
class SceneView : public Sketch {
  Q_OBJECT

 public:
  using Sketch::Sketch;

  void set_scene(Scene scene);
  const Scene& scene() const { return scene_; }
  virtual QPointF to_pixel(Vector place) const = 0;

 signals:
  void handled();

 protected:
  /// Brings `to_pixel` up to date with the scene and the widget.
  virtual void fit() = 0;
  virtual void drag(QPointF from, QPointF to) = 0;
  virtual void nudge(QPoint direction) = 0;
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  /// What widths and radii are multiplied by, so that they grow with the text of a presentation.
  double zoom() const { return std::max(1.0, fontInfo().pixelSize() / 15.0); }
  QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;
  void draw_segment(QPainter& painter, Vector from, Vector to, const QPen& line) const;
  void draw_disc(QPainter& painter, Vector at, double radius, const QBrush& fill,
                 const QPen& edge = Qt::NoPen) const;
  void draw_arrow(QPainter& painter, const Arrow& arrow, double times = 1) const;
  void draw_ring(QPainter& painter) const;

 private:
  Scene scene_;
  QPointF grip_;
};

}  // namespace eigenface::ui
