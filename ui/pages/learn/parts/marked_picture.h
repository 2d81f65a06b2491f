#pragma once

#include <QRectF>
#include <vector>

#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

/// A picture with boxes on it, in which a pixel can be picked by pointer or by Shift and an arrow.
class MarkedPicture : public PictureView {
  Q_OBJECT
  Q_PROPERTY(QPoint state MEMBER picked_)

 public:
  struct Mark {
    QRectF box;  ///< In the picture's pixels.
    Ink ink = Ink::Orange;
  };

  /// `hint` says how to handle it.
  explicit MarkedPicture(const QString& title, const QString& hint = {});

  void set_marks(std::vector<Mark> marks);
  /// One box about the picked pixel, this many pixels wider on each side.
  void mark_picked(double reach);
  /// Always inside the picture.
  QPoint picked() const;
  void set_picked(QPoint pixel) { picked_ = pixel; }

 signals:
  /// By the user.
  void pick_moved(QPoint pixel);
  /// Right after that.
  void handled();

 private:
  void paint_over(QPainter& painter) override;
  void keyPressEvent(QKeyEvent* event) override;
  void pick(QPointF at);

  std::vector<Mark> marks_;
  QPoint picked_;
};

/// One step in the direction of Shift and an arrow key, with y down; zero for any other key.
QPoint shift_arrow(const QKeyEvent& event);

}  // namespace eigenface::ui
