#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "ui/pages/learn/parts/plane_view.h"

namespace eigenface::ui {

/// Samples in a plane, as dots or as small pictures. A place in it can be picked by pointer, or by
/// Shift and an arrow.
class PointMap : public PlaneView {
  Q_OBJECT

 public:
  struct Dot {
    Point at;
    int kind = 0;      ///< Its colour, as `Colours::category` counts.
    QImage picture{};  ///< Drawn in its place where there is room.
  };
  struct Arrow {
    Point from;
    Point to;
    QString symbol{};  ///< In the notation of `typeset`,
    QString name{};    ///< or else plain text.
  };

  explicit PointMap(const QString& title) : PlaneView(title) {}

  /// Fits the view to them. `kinds` are the names for a legend.
  void set_dots(std::vector<Dot> dots, std::vector<Arrow> arrows = {}, QStringList kinds = {});
  const std::vector<Dot>& dots() const { return dots_; }
  const std::vector<Arrow>& arrows() const { return arrows_; }
  void set_ring(std::optional<Point> ring);
  int nearest_dot(Point place) const;

 signals:
  void picked(eigenface::Point place);

 protected:
  void draw(QPainter& painter) const override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void draw_dots(QPainter& painter) const;
  void draw_arrows(QPainter& painter) const;
  void draw_legend(QPainter& painter) const;

  std::vector<Dot> dots_;
  std::vector<Arrow> arrows_;
  QStringList kinds_;
  std::optional<Point> ring_;
};

}  // namespace eigenface::ui
