#pragma once

#include <QPixmap>
#include <QWidget>
#include <optional>

#include "ui/figures/basis/scatter.h"

namespace eigenface::ui {

/// Shows a `Scatter`, with a pointer that the mouse or the arrow keys move. The faces are drawn
/// once and kept, so a mark moves as quickly over 13,000 of them as over ten.
class ScatterView : public QWidget {
  Q_OBJECT

 public:
  ScatterView();

  /// Without a cloud it shows that the faces are being placed.
  void set_scatter(const std::shared_ptr<const FaceCloud>& cloud, const Plane& plane);
  const std::optional<Scatter>& scatter() const { return scatter_; }
  /// -1 selects none.
  void set_selected(int member);
  /// The place of the face being built, and the line that a morph runs along.
  void set_mark(QPointF place, const std::optional<QLineF>& path);

 signals:
  void pointed(QPointF place);
  void face_picked(int member);
  /// A click away from any face.
  void place_picked(QPointF place);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* /*event*/) override { lay_out(); }
  void changeEvent(QEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void lay_out();
  void point_at(QPointF pixel);
  void pick();
  void paint_selection(QPainter& painter) const;
  void paint_named(QPainter& painter, int member) const;
  void paint_marks(QPainter& painter) const;

  std::optional<Scatter> scatter_;
  QPixmap backdrop_;
  std::optional<QPointF> pointer_;  ///< In pixels.
  int hovered_ = -1;
  int selected_ = -1;
  QPointF mark_;
  std::optional<QLineF> path_;
};

}  // namespace eigenface::ui
